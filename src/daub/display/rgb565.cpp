#include "daub/display/rgb565.h"

#include <algorithm>
#include <cstddef>

#include "daub/base/compiler.h"
#include "daub/base/placement.h"

namespace daub::detail {
namespace {

constexpr int kShortRun = 8;

// Looks up a quad's pixels, writes the first three and returns the last.
inline std::uint16_t encodeThree(const std::uint8_t* pixels, const ColorTable& colors,
                                 std::uint16_t* out) {
    out[0] = colors[pixels[0]].wire();
    out[1] = colors[pixels[1]].wire();
    out[2] = colors[pixels[2]].wire();
    return colors[pixels[3]].wire();
}

// Encodes `count` quads along a row or down a column, by the steps that it is given.
// A look-up takes four instructions, so a quad that is all of the last colour skips its four.
[[gnu::noinline]] DAUB_FAST_CODE void encodeQuads(const std::uint32_t* quad, std::ptrdiff_t step,
                                                  int count, const ColorTable& colors,
                                                  std::uint16_t* out, std::ptrdiff_t outStep) {
    const std::uint32_t everyByte = inRegister(0x01010101);
    std::uint32_t flat = (*quad & 0xFF) * everyByte;
    std::uint16_t last = colors[*quad & 0xFF].wire();
    const auto encode = [&] {
        if (*quad == flat) {
            out[0] = out[1] = out[2] = out[3] = last;
        } else {
            const auto* pixels = reinterpret_cast<const std::uint8_t*>(quad);
            last = encodeThree(pixels, colors, out);
            flat = pixels[3] * everyByte;
            out[3] = last;
        }
        quad += step;
        out += outStep;
    };
    const std::uint16_t* const end = out + count * outStep;
    if ((count & 1) != 0) encode();
    while (out != end) {
        encode();
        encode();
    }
}

// The pixels `first` up to `end` of a column of quads.
inline void encodeEdge(const std::uint32_t* quad, int first, int end, const Rect& area,
                       const ColorTable& colors, std::uint16_t* out) {
    const std::ptrdiff_t width = area.width;
    const std::ptrdiff_t bytes = std::ptrdiff_t{4} * area.height;
    const auto* top = reinterpret_cast<const std::uint8_t*>(quad) + first;
    for (const std::uint16_t* const last = out + (end - first); out != last; ++out, ++top) {
        const std::uint8_t* pixel = top;
        std::uint16_t* to = out;
        do {
            *to = colors[*pixel].wire();
            to += width;
        } while ((pixel += 4) != top + bytes);
    }
}

[[gnu::noinline]] DAUB_FAST_CODE void encodeBlock(const std::uint32_t* quad, std::ptrdiff_t pitch,
                                                  int quads, const Rect& area,
                                                  const ColorTable& colors, std::uint16_t* out) {
    const int width = area.width;
    const int rows = area.height;
    // A small block is over before the skipping of flat colour could pay for its set-up.
    if (quads <= 2 * kShortRun && rows <= kShortRun && rows > 2) {
        for (; quads > 0; --quads, quad += pitch, out += 4) {
            const auto* pixels = reinterpret_cast<const std::uint8_t*>(quad);
            std::uint16_t* to = out;
            for (const std::uint8_t* const end = pixels + std::ptrdiff_t{4} * rows; pixels != end;
                 pixels += 4, to += width) {
                to[3] = encodeThree(pixels, colors, to);
            }
        }
    } else if (quads > rows) {
        for (int i = rows; i > 0; --i, out += width)
            encodeQuads(quad++, pitch, quads, colors, out, 4);
    } else {
        for (; quads > 0; --quads, quad += pitch, out += 4)
            encodeQuads(quad, 1, rows, colors, out, width);
    }
}

}  // namespace

DAUB_FAST_CODE void encodeRgb565(const Strip& pixels, const Rect& area, const ColorTable& colors,
                                 std::uint16_t* out) {
    const std::ptrdiff_t pitch = pixels.pitch;
    const std::uint32_t* quad = pixels.quadAt(area.x, area.y);
    int width = area.width;
    if (const int skipped = (area.x - pixels.left) & 3; skipped != 0) {
        const int count = std::min(4 - skipped, width);
        encodeEdge(quad, skipped, skipped + count, area, colors, out);
        if ((width -= count) == 0) return;
        quad += pitch;
        out += count;
    }
    const int quads = width >> 2;
    if ((width & 3) != 0)
        encodeEdge(quad + quads * pitch, 0, width & 3, area, colors, out + (width & ~3));
    if (quads == 0) return;
    if (area.height == 1) return encodeQuads(quad, pitch, quads, colors, out, 4);
    encodeBlock(quad, pitch, quads, area, colors, out);
}

}  // namespace daub::detail

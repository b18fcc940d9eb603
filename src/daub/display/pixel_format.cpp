#include "daub/display/pixel_format.h"

namespace daub::detail {
namespace {

// As 0xRGB.
constexpr std::uint16_t tableEntry(Rgb565 color) {
    const unsigned bits = color.value();
    return static_cast<std::uint16_t>((bits >> 12) << 8 | (bits >> 7 & 15) << 4 | (bits >> 1 & 15));
}

std::uint8_t* putPair(unsigned first, unsigned second, std::uint8_t* out) {
    const unsigned both = first << 12 | second;
    out[0] = static_cast<std::uint8_t>(first >> 4);
    out[1] = static_cast<std::uint8_t>(both >> 8);
    out[2] = static_cast<std::uint8_t>(second);
    return out + 3;
}

// Pixels `x` to `right` of a row, an even number. `x` lies `Phase` pixels into its quad.
template <int Phase>
std::uint8_t* putRun(const Strip& pixels, int x, int right, int y, const std::uint16_t* table,
                     std::uint8_t* out) {
    const auto* quad = reinterpret_cast<const std::uint8_t*>(pixels.quadAt(x, y));
    const std::ptrdiff_t step = std::ptrdiff_t{4} * pixels.pitch;
    const auto look = [&](int i) { return table[i < 4 ? quad[i] : quad[step + i - 4]]; };
    for (const std::uint8_t* end = out + std::ptrdiff_t{6} * ((right - x) >> 2); out != end;) {
        out = putPair(look(Phase), look(Phase + 1), out);
        out = putPair(look(Phase + 2), look(Phase + 3), out);
        quad += step;
    }
    return ((right - x) & 2) != 0 ? putPair(look(Phase), look(Phase + 1), out) : out;
}

}  // namespace

void fillTable12(Encoding& encoding) {
    std::uint16_t* entry = encoding.table;
    for (const Rgb565 color : *encoding.colors) *entry++ = tableEntry(color);
}

std::size_t encode12(const Strip& pixels, const Rect& area, Encoding& encoding, std::uint8_t* out) {
    static constexpr std::array kRuns = {putRun<0>, putRun<1>, putRun<2>, putRun<3>};
    const std::uint8_t* const start = out;
    const std::uint16_t* const table = encoding.table;
    for (int y = area.y; y < area.bottom(); ++y) {
        int x = area.x;
        int right = area.right();
        if (encoding.held) out = putPair(*encoding.held, table[pixels.at(x++, y)], out);
        encoding.held.reset();
        if (((right - x) & 1) != 0) encoding.held = table[pixels.at(--right, y)];
        if (x == right) continue;
        const auto phase = static_cast<std::size_t>((x - pixels.left) & 3);
        out = kRuns[phase](pixels, x, right, y, table, out);
    }
    return static_cast<std::size_t>(out - start);
}

std::size_t encode18(const Strip& pixels, const Rect& area, Encoding& encoding, std::uint8_t* out) {
    const std::uint8_t* const start = out;
    const ColorTable& colors = *encoding.colors;
    const Strip strip = pixels;  // copies, which the bytes written cannot alias
    const Rect box = area;
    for (int y = box.y; y < box.bottom(); ++y) {
        for (int x = box.x; x < box.right(); ++x) {
            // The panel reads six bits of each byte, so red and blue repeat their top bit.
            const unsigned bits = colors[strip.at(x, y)].value();
            *out++ = static_cast<std::uint8_t>((bits >> 8 & 0xF8) | (bits >> 13 & 4));
            *out++ = static_cast<std::uint8_t>(bits >> 3 & 0xFC);
            *out++ = static_cast<std::uint8_t>(bits << 3 | (bits >> 2 & 4));
        }
    }
    return static_cast<std::size_t>(out - start);
}

}  // namespace daub::detail

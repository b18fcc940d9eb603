#include "daub/render/fill.h"

#include "daub/base/placement.h"

namespace daub::detail {

DAUB_FAST_CODE void fillQuads(std::uint32_t* quads, int count, std::uint32_t ink) {
    std::uint32_t* const end = quads + count;
    for (std::uint32_t* const odd = quads + (count & 7); quads != odd; ++quads) *quads = ink;
    for (; quads != end; quads += 8) {
        quads[0] = quads[1] = quads[2] = quads[3] = quads[4] = quads[5] = quads[6] = quads[7] = ink;
    }
}

DAUB_FAST_CODE void fill(const Strip& strip, const Box& area, std::uint8_t color) {
    const std::uint32_t ink = color * inRegister(spread(1));
    const int first = area.left - strip.left;
    const int last = area.right - 1 - strip.left;
    const int rows = area.height();
    const int pitch = strip.pitch;
    std::uint32_t* column = strip.quadAt(area.left, area.top);
    std::uint32_t mask = quadFrom(first);
    for (int more = (last >> 2) - (first >> 2); more >= 0; --more, column += pitch, mask = ~0U) {
        if (more == 0) mask &= quadUpTo(last);
        std::uint32_t* quad = column;
        std::uint32_t* const end = column + rows;
        if (mask != ~0U) {
            do {
                *quad ^= (*quad ^ ink) & mask;
            } while (++quad != end);
        } else {
            if ((rows & 1) != 0) *quad++ = ink;
            for (; quad != end; quad += 2) quad[0] = quad[1] = ink;
        }
    }
}

}  // namespace daub::detail

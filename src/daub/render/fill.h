// Fills parts of a strip with one colour, a word at a time.
#pragma once

#include <cstdint>

#include "daub/base/box.h"
#include "daub/graphics/strip.h"
#include "daub/render/quads.h"

namespace daub::detail {

/// `count` is at least one.
void fillQuads(std::uint32_t* quads, int count, std::uint32_t ink);

/// `area` is not empty and lies inside the strip.
void fill(const Strip& strip, const Box& area, std::uint8_t color);

/// The same for one row, from `left` up to `right`.
inline void fillRow(const Strip& strip, int left, int right, int y, std::uint32_t ink) {
    std::uint32_t* quad = strip.quadAt(left, y);
    left -= strip.left;
    right -= strip.left + 1;
    std::uint32_t mask = quadFrom(left);
    if (int more = (right >> 2) - (left >> 2); more != 0) {
        const int pitch = strip.pitch;
        *quad ^= (*quad ^ ink) & mask;
        for (quad += pitch; --more != 0; quad += pitch) *quad = ink;
        mask = ~0U;
    }
    *quad ^= (*quad ^ ink) & mask & quadUpTo(right);
}

}  // namespace daub::detail

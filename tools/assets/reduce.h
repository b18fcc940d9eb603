// Chooses a few colours to stand for many.
#pragma once

#include <cstdint>
#include <vector>

#include "daub/graphics/color.h"

namespace daub::convert {

struct CountedColor {
    Rgb565 color;
    std::int64_t pixels = 0;
};

/// At most `count` colours. The arithmetic is whole, so every machine chooses the same.
std::vector<Rgb565> representatives(std::vector<CountedColor> colors, int count);

/// The index of the choice that looks most like `color`. There must be one.
std::size_t nearest(Rgb565 color, const std::vector<Rgb565>& choices);

/// The most by which a channel differs, out of 255.
int channelDistance(Rgb565 a, Rgb565 b);

}  // namespace daub::convert

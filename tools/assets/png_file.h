// Writes PNG files. The reader is declared with the others, in readers.h.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "picture.h"

namespace daub::convert {

struct IndexedPicture {
    Size size;
    std::vector<std::uint8_t> pixels;
    std::vector<Rgba> palette;

    Rgba at(int x, int y) const {
        return palette[pixels[static_cast<std::size_t>(std::int64_t{y} * size.width + x)]];
    }
};

/// As 8-bit RGBA.
std::string encodePng(const IndexedPicture& picture);

}  // namespace daub::convert

// Pictures in the desktop's own format, and saving them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <vector>

#include "daub/base/geometry.h"
#include "daub/graphics/strip.h"
#include "daub/render/screen.h"
#include "panel/glass.h"

namespace daub::host {

/// Pixels of 0xRRGGBB, row by row.
struct Picture {
    explicit Picture(Size extent = {})
        : size(extent), pixels(static_cast<std::size_t>(extent.width) * extent.height) {}

    Rect bounds() const { return {0, 0, size.width, size.height}; }
    std::uint32_t* row(int y) { return pixels.data() + static_cast<std::size_t>(y) * size.width; }
    const std::uint32_t& at(int x, int y) const {
        return pixels[static_cast<std::size_t>(y) * size.width + x];
    }

    Size size;
    std::vector<std::uint32_t> pixels;
};

/// Palette entries for a whole screen, painted with no draw list.
class Painting {
public:
    explicit Painting(Size size);
    Painting(Painting&&) = default;  // a copy's strip would name the old pixels

    /// Starts again from entry 0, as a frame does.
    void paint(DrawFunction draw);
    Color at(Point pixel) const { return Color{strip_.at(pixel.x, pixel.y)}; }

private:
    Size size_;
    std::vector<std::uint32_t> quads_;
    Strip strip_;
};

Picture photograph(const Glass& glass);

/// Writes all of the file or none of it. Throws a `Failure`.
void savePng(const Picture& picture, const std::filesystem::path& file);

}  // namespace daub::host

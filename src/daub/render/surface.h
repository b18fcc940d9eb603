// An image off the screen that a game draws on, and that tracks its own damage.
#pragma once

#include <cstdint>

#include "daub/base/inside.h"
#include "daub/render/renderer.h"

namespace daub {

/// A byte for each pixel. Write to it in `update`, or in `draw` before it is drawn.
class Surface : private detail::Source {
public:
    /// What palette entry 0, which a new surface is filled with, looks like when it is drawn.
    enum class Zero : std::uint8_t { Opaque, Transparent };

    static constexpr std::size_t wordsFor(Size size) { return imageWords(size, 8); }

    /// `memory` holds at least `wordsFor(size)` words, outlives the surface and is not touched by
    /// anything else. If it is too small, the log says so and the surface has no pixels.
    Surface(Span<std::uint32_t> memory, Size size, Zero zero = Zero::Opaque);

    Size size() const { return size_; }
    /// For `drawSprite`. It is good for as long as the surface lives.
    Image image() const&;
    void image() const&& = delete;

    /// Entry 0 outside the surface.
    Color pixel(int x, int y) const { return has(x, y) ? Color{pixels_.at(x, y)} : Color{0}; }
    /// Does nothing outside the surface. A pixel that keeps its colour is not sent again.
    void setPixel(int x, int y, Color color) {
        if (!has(x, y)) return;
        std::uint8_t& stored = pixels_.at(x, y);
        if (Color{stored} == color) return;
        stored = static_cast<std::uint8_t>(color);
        gatherEdit(x, y);
    }

    /// Runs `draw` once. Each call paints at once, over what is there, and only the pixels that
    /// it changes count as damage. A surface cannot be drawn on itself.
    void draw(DrawFunction draw);

private:
    class Painter;

    bool has(int x, int y) const {
        return static_cast<unsigned>(x) < static_cast<unsigned>(size_.width) &&
               static_cast<unsigned>(y) < static_cast<unsigned>(size_.height);
    }

    Strip pixels_;
    Size size_;
    bool hasReportedFault_ = false;
};

/// A `Surface` with its memory inside.
template <int Width, int Height>
class SurfaceOf : private detail::Inside<std::uint32_t, Surface::wordsFor({Width, Height})>,
                  public Surface {
    static_assert(wordsFor({Width, Height}) > 0, "a surface has sides of 1 to 4095 pixels");

public:
    explicit SurfaceOf(Zero zero = Zero::Opaque) : Surface(this->inside, {Width, Height}, zero) {}
};

}  // namespace daub

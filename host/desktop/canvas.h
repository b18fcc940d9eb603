// A display that writes straight into a window's pixels, with no panel and no copy in between.
//
// The game's screen lies in the middle of the window, enlarged by a whole number. A game of a
// fixed size is made as large as fits; a resizable one gets as many pixels as there is room for.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "daub/base/span.h"
#include "daub/display/display.h"
#include "panel/glass.h"

namespace daub::host {

/// Someone else's pixels, each 0xRRGGBB.
struct Pixels {
    std::uint32_t* data = nullptr;
    std::ptrdiff_t pitch = 0;  ///< pixels from one row to the next

    std::uint32_t* row(int y) const { return data + y * pitch; }
};

/// What is left of `outer` without `inner`, which lies in it. Some may be empty.
inline std::array<Rect, 4> sidesRound(const Rect& inner, const Rect& outer) {
    return {{{outer.x, outer.y, outer.width, inner.y - outer.y},
             {outer.x, inner.y, inner.x - outer.x, inner.height},
             {inner.right(), inner.y, outer.right() - inner.right(), inner.height},
             {outer.x, inner.bottom(), outer.width, outer.bottom() - inner.bottom()}}};
}

struct WindowSettings {
    std::string title;
    Size screen;    ///< the game's; if it is resizable, only at the start
    int scale = 1;  ///< the window starts this many times as large
    bool isResizable = false;
    bool hasKeyboard = false;  ///< see `Game::withKeyboard`

    Size firstSize() const { return {screen.width * scale, screen.height * scale}; }
    Size leastSize() const { return isResizable ? Size{64, 64} : screen; }
};

class Canvas : public Display, public Glass {
public:
    /// A frame's damage is merged down to this many rectangles.
    static constexpr std::size_t kMostRects = 128;

    void begin() override;
    void setColors(const ColorTable& colors) override;
    void write(const Strip& strip, const Rect& area) override;
    Delivery end() override;

    // The screen, read back from the window's pixels. What does not fit the window is black.
    Size size() const override { return info().size; }
    void read(const Rect& area, Rgb565* out) const override;
    Rgb565 asShown(Rgb565 color) const override { return color; }
    bool isWhollyInWindow() const { return window_.contains(toWindow(screenBounds())); }

    /// The pixel of the screen, or beyond its edge, at a pixel of the window.
    Point toScreen(Point inWindow) const;

protected:
    explicit Canvas(const WindowSettings& settings);
    ~Canvas() = default;

    /// Call it between frames. `density` is how many pixels the desktop has for one of its units.
    /// The next frame repaints the whole window.
    void resize(Size window, int density = 1);
    Size windowSize() const { return window_.size(); }

    /// The pixels for a frame, of the window's size. With none, the frame fails.
    virtual Pixels acquire() = 0;
    /// Every pixel of this part of the window is about to be written.
    virtual void prepare(const Rect& /*area*/) {}
    /// The frame is finished, and differs from the last only in `damage`.
    virtual void present(Span<const Rect> damage) = 0;

private:
    Rect screenBounds() const { return {0, 0, size().width, size().height}; }
    Rect toWindow(const Rect& area) const;
    void paintBorder();
    void touch(const Rect& area);
    void lookUp(const Strip& strip, const Rect& area, Pixels to) const;

    int scale_;
    bool isResizable_;
    Rect window_;
    Point origin_;
    int zoom_ = 1;
    bool needsBorder_ = false;

    Pixels pixels_;
    std::array<std::uint32_t, kPaletteSize> colors_{};
    std::vector<std::uint32_t> line_;
    std::vector<Rect> damage_;
    std::uint32_t bytes_ = 0;
};

}  // namespace daub::host

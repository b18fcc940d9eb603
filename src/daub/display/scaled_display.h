// Makes a panel look like a display of another size. The renderer compares and paints at the
// logical size, and only the pixels that it sends are enlarged, a few rows at a time.
#pragma once

#include <array>
#include <cstdint>

#include "daub/display/display.h"
#include "daub/display/viewport.h"

namespace daub {

/// Takes about 1 KB of RAM. It never scrolls the panel.
class ScaledDisplay final : public Display {
public:
    /// `panel` outlives this. It may rotate or change its size between frames.
    ScaledDisplay(Display& panel, Resolution resolution);

    const Viewport& viewport() const { return viewport_; }

    void begin() override { panel_->begin(); }
    void setColors(const ColorTable& colors) override;
    void write(const Strip& pixels, const Rect& area) override;
    Delivery end() override;
    bool takeContentsLost() override;

private:
    static constexpr int kBufferQuads = 256;
    static constexpr int kMaxRows = 16;

    void fitPanel();
    void paintBars();
    void enlarge(const Strip& from, Rect piece);
    template <class Paint>
    void sendInPieces(const Rect& area, Paint paint);

    Display* panel_;
    Resolution resolution_;
    Viewport viewport_;
    const ColorTable* colors_ = nullptr;
    bool areBarsDue_ = true;
    std::array<std::uint32_t, kBufferQuads> buffer_{};
};

}  // namespace daub

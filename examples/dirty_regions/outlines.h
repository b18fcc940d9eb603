// Outlines the areas that a frame repaints.
//
// Watching the real screen would not do: an outline is itself a change, so it would be outlined in
// turn, and the outlines would never die down. So the game is also drawn, without them, on a second
// screen whose display goes nowhere, and what that one sends is what gets outlined.
#pragma once

#include <daub.h>

#include <array>
#include <cstddef>

template <int Width, int Height, int Slots>
class Outlines final : private daub::SendObserver {
public:
    Outlines() { screen_.setObserver(this); }

    /// Finds what `drawGame` changed since the last call.
    void trace(daub::DrawFunction drawGame, bool isFullRedraw) {
        count_ = 0;
        if (isFullRedraw) screen_.forceFullRedraw();
        screen_.present(drawGame);
    }

    void draw(daub::Renderer& r, daub::Color color) const {
        for (std::size_t i = 0; i < count_; ++i) r.drawRect(areas_[i], color);
    }

private:
    struct Nowhere final : daub::Display {
        Nowhere() : Display({{Width, Height}, {}}) {}
        void begin() override {}
        void setColors(const daub::ColorTable& /*colors*/) override {}
        void write(const daub::Strip& /*pixels*/, const daub::Rect& /*area*/) override {}
        daub::Delivery end() override { return {}; }
    };

    // A tall area is sent a band at a time; those are joined again.
    void onSend(const daub::Rect& area) override {
        for (std::size_t i = 0; i < count_; ++i) {
            daub::Rect& above = areas_[i];
            if (above.bottom() == area.y && above.x == area.x && above.width == area.width) {
                above.height += area.height;
                return;
            }
        }
        if (count_ < areas_.size()) {
            areas_[count_++] = area;
        } else {
            areas_.back() = areas_.back().united(area);
        }
    }

    Nowhere nowhere_;
    daub::ScreenOf<Width, Height, Slots> screen_{nowhere_};
    std::array<daub::Rect, 32> areas_;
    std::size_t count_ = 0;
};

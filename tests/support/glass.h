// A display that keeps what it is sent, and counts what that would cost.
#pragma once

#include <gtest/gtest.h>

#include <vector>

#include "daub/display/display.h"

namespace daub::test {

class Glass final : public Display {
public:
    static constexpr Rgb565 kUnknown = rgb(0x12F456);

    explicit Glass(Size size) : Display({size, {400, 17000, 5000}, ScrollAxis::Y}) { reset(size); }

    /// As a panel that is reset or rotated.
    void reset(Size size) {
        setInfo({size, info().prices, info().scrollAxis});
        shown_.assign(static_cast<std::size_t>(size.width * size.height), kUnknown);
        colors_ = nullptr;
    }
    Rgb565 at(Point point) const { return shown_[indexOf(point)]; }
    int count(Rgb565 color) const {
        return static_cast<int>(std::count(shown_.begin(), shown_.end(), color));
    }

    void begin() override { last_ = {}; }
    void setColors(const ColorTable& colors) override { colors_ = &colors; }
    void write(const Strip& strip, const Rect& area) override {
        ASSERT_FALSE(area.isEmpty());
        ASSERT_TRUE((Rect{0, 0, info().size.width, info().size.height}.contains(area)));
        ASSERT_NE(colors_, nullptr);
        if (area.x != last_.x || area.width != last_.width || area.y != last_.bottom()) ++windows;
        last_ = area;
        pixels += area.width * area.height;
        for (int y = area.y; y < area.bottom(); ++y) {
            for (int x = area.x; x < area.right(); ++x) {
                shown_[indexOf({x, y})] = isBroken ? kUnknown : (*colors_)[strip.at(x, y)];
            }
        }
    }
    Delivery end() override { return {!isBroken, static_cast<std::uint32_t>(2 * pixels)}; }

    int pixels = 0;
    int windows = 0;
    bool isBroken = false;

private:
    std::size_t indexOf(Point point) const {
        return static_cast<std::size_t>(point.y * info().size.width + point.x);
    }

    std::vector<Rgb565> shown_;
    const ColorTable* colors_ = nullptr;
    Rect last_;
};

}  // namespace daub::test

// What sending only the changes is worth. Four boxes bounce over a lattice; all of it is drawn on
// every frame. The top line has the mean time of a frame, and the share of the screen repainted.
//
//   A (Z or Space)  switches between DIRTY, which is how Daub works, and FULL repaints
//   B (X)           outlines the repainted areas, on the panel itself
#include <daub.h>

#include <algorithm>
#include <array>

#include "outlines.h"

using daub::Color;

namespace {

constexpr int kSide = 128;
constexpr int kSlots = 192;
constexpr daub::Rect kField = {0, 12, kSide, 104};

struct Bouncer {
    daub::Rect box;
    daub::Point velocity;
    Color color;

    void move() {
        if (!kField.contains(box.moved({velocity.x, 0}))) velocity.x = -velocity.x;
        if (!kField.contains(box.moved({0, velocity.y}))) velocity.y = -velocity.y;
        box = box.moved(velocity);
    }
};

/// The mean of the last 32 frames, in microseconds. A hiccup counts for 50 ms at most.
class RollingMean {
public:
    void add(std::uint32_t time) {
        std::uint32_t& oldest = times_[count_++ % times_.size()];
        sum_ -= oldest;
        oldest = std::min<std::uint32_t>(time, 50'000);
        sum_ += oldest;
    }
    std::uint32_t mean() const { return sum_ / std::clamp<std::uint32_t>(count_, 1, 32); }

private:
    std::array<std::uint32_t, 32> times_{};
    std::uint32_t sum_ = 0;
    std::uint32_t count_ = 0;
};

class DirtyRegions : public daub::Scene {
    void update(daub::Tick& tick) override {
        measure(tick.stats);
        if (tick.input.pressed(daub::Button::A)) {
            isFull_ = !isFull_;
            frameTime_ = {};
        }
        if (tick.input.pressed(daub::Button::B)) showsOutlines_ = !showsOutlines_;
        for (Bouncer& bouncer : bouncers_) bouncer.move();

        if (isFull_) tick.forceFullRedraw();
        if (showsOutlines_) outlines_.trace([this](daub::Renderer& r) { drawGame(r); }, isFull_);
    }

    // A slow frame is followed by several updates, and must count only once. The first frame does
    // not count at all: it also starts the panel.
    void measure(const daub::FrameStats& stats) {
        if (stats.number <= lastMeasured_) return;
        lastMeasured_ = stats.number;
        frameTime_.add(stats.frameTime());
        dirtyPermille_ = stats.damagedPermille();
    }

    void draw(daub::Renderer& r) const override {
        r.setCamera({(kSide - r.width()) / 2, (kSide - r.height()) / 2});
        drawGame(r);
        if (showsOutlines_) outlines_.draw(r, Color::White);
    }

    void drawGame(daub::Renderer& r) const {
        r.fillRect(kField, Color::Navy);
        for (int y = kField.y + 8; y < kField.bottom(); y += 12) {
            for (int x = 8; x < kField.right(); x += 12) r.fillRect(x, y, 4, 4, Color::DarkGray);
        }
        for (const Bouncer& bouncer : bouncers_) r.fillRect(bouncer.box, bouncer.color);

        const auto right = daub::TextStyle().rightAligned();
        r.drawText(isFull_ ? "FULL" : "DIRTY", 2, 1, isFull_ ? Color::Red : Color::Green);
        r.drawText(daub::Text<>(daub::Decimal{frameTime_.mean() / 10, 2}, "ms"), 88, 1,
                   Color::White, right);
        r.drawText(daub::Text<>((dirtyPermille_ + 5) / 10, '%'), kSide - 1, 1, Color::Yellow,
                   right);
        r.drawText("A mode", 2, kField.bottom() + 2, Color::Gray);
        r.drawText("B outlines", kSide - 1, kField.bottom() + 2, Color::Gray, right);
    }

    std::array<Bouncer, 4> bouncers_ = {{
        {{10, 20, 14, 14}, {1, 1}, Color::Red},
        {{90, 30, 12, 12}, {-2, 1}, Color::Yellow},
        {{30, 90, 16, 10}, {1, -2}, Color::Green},
        {{100, 80, 10, 16}, {-1, -1}, Color::Cyan},
    }};
    Outlines<kSide, kSide, kSlots> outlines_;
    RollingMean frameTime_;
    std::uint32_t lastMeasured_ = 1;
    int dirtyPermille_ = 0;
    bool isFull_ = false;
    bool showsOutlines_ = false;
};

}  // namespace

daub::Game daub::makeGame() {
    static DirtyRegions scene;
    return Game(scene).named("Dirty regions").sized(kSide, kSide).withSlots(kSlots);
}

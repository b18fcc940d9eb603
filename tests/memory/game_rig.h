// An engine on a small display in memory, with a clock that only waiting and working move.
// Nothing in it allocates.
#pragma once

#include <daub.h>

#include <array>
#include <cstdint>

namespace daub::test {

/// Keeps the palette indices that it is sent, and counts two bytes for each.
template <int Width, int Height>
class IndexDisplay final : public Display {
public:
    IndexDisplay() : Display({{Width, Height}, {}, ScrollAxis::None}) {}

    /// How many pixels differ from `draw`, painted at once.
    int wrongPixels(DrawFunction draw) {
        Quads expected{};
        paintDirectly(draw, {Width, Height}, stripOf(expected), {0, 0, Width, Height});
        int wrong = 0;
        for (int y = 0; y < Height; ++y) {
            for (int x = 0; x < Width; ++x) {
                if (stripOf(expected).at(x, y) != stripOf(shown_).at(x, y)) ++wrong;
            }
        }
        return wrong;
    }
    Color pixel(int x, int y) { return Color{stripOf(shown_).at(x, y)}; }

    Rect written;  ///< bounds all that was sent since a test last emptied it

private:
    using Quads = std::array<std::uint32_t, (Width + 3) / 4 * Height>;
    static Strip stripOf(Quads& quads) { return {quads.data(), 0, 0, Height}; }

    void begin() override { bytes_ = 0; }
    void setColors(const ColorTable& /*colors*/) override {}
    void write(const Strip& pixels, const Rect& area) override {
        const Strip shown = stripOf(shown_);
        for (int y = area.y; y < area.bottom(); ++y) {
            for (int x = area.x; x < area.right(); ++x) shown.at(x, y) = pixels.at(x, y);
        }
        written = written.united(area);
        bytes_ += static_cast<std::uint32_t>(2 * area.width * area.height);
    }
    Delivery end() override { return {true, bytes_}; }

    Quads shown_{};
    std::uint32_t bytes_ = 0;
};

class StillPlatform final : public Platform {
public:
    Microseconds now() override { return time; }
    bool waitUntil(Microseconds deadline, Wake /*wake*/) override {
        if (deadline != kNever) time = std::max(time, deadline);
        return true;
    }
    RawInput readInput(Step /*step*/) override { return {}; }

    Microseconds time = 0;
};

template <int Width = 32, int Height = 32>
struct GameRig {
    explicit GameRig(Scene& first) : engine(Game(first), platform, display) {}

    void turn(int times = 1) {
        for (int i = 0; i < times; ++i) engine.turn();
    }
    int wrongPixels() {
        return display.wrongPixels([this](Renderer& r) { engine.draw(r); });
    }

    StillPlatform platform;
    IndexDisplay<Width, Height> display;
    EngineOf<Width, Height> engine;
};

}  // namespace daub::test

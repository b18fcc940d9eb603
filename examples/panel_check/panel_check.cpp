// A test card, to run first on a new panel. docs/displays.md leads from each wrong look to the
// setting that mends it. A switches to a ramp of each channel, which shows a bus that is too fast.
#include <daub.h>

#include <array>

namespace {

using daub::Color;

struct Swatch {
    const char* name;
    Color entry;
    std::uint32_t hex;
};

constexpr std::array<Swatch, 5> kSwatches = {{{"RED", Color::Red, 0xFF0000},
                                              {"GREEN", Color::Green, 0x00FF00},
                                              {"BLUE", Color::Blue, 0x0000FF},
                                              {"YELLOW", Color::Yellow, 0xFFFF00},
                                              {"WHITE", Color::White, 0xFFFFFF}}};
constexpr int kRampSteps = 32;
constexpr int kRamps = 4;

constexpr Color rampColor(int ramp, int step) {
    return static_cast<Color>((ramp + 1) * kRampSteps + step);
}

class PanelCheck : public daub::Scene {
    bool showsRamps_ = false;

    void enter(daub::Tick& tick) override {
        for (const Swatch& swatch : kSwatches) {
            tick.palette.set(swatch.entry, daub::rgb(swatch.hex));
        }
        constexpr std::array<std::uint32_t, kRamps> kChannels = {0x010000, 0x0100, 0x01, 0x010101};
        for (int ramp = 0; ramp < kRamps; ++ramp) {
            for (int step = 0; step < kRampSteps; ++step) {
                tick.palette.set(rampColor(ramp, step), daub::rgb(kChannels[ramp] * step * 8));
            }
        }
    }

    void update(daub::Tick& tick) override {
        if (tick.input.pressed(daub::Button::A)) showsRamps_ = !showsRamps_;
        tick.sleep();
    }

    void draw(daub::Renderer& r) const override {
        const daub::Rect screen{0, 0, r.width(), r.height()};
        if (showsRamps_) {
            drawRamps(r, screen.grown(-4));
        } else {
            drawCard(r);
        }
        // An offset of one pixel loses a side of the outer line.
        r.drawRect(screen, Color::White);
        r.drawRect(screen.grown(-2), Color::White);
    }

    static void drawCard(daub::Renderer& r) {
        const int side = std::min(r.width(), r.height());
        const daub::TextStyle style = daub::TextStyle().scaled(side >= 200 ? 2 : 1);
        const int line = style.font.lineHeight() * style.scale;
        const daub::Point middle{r.width() / 2, r.height() / 2};
        r.drawCircle(middle, side / 2 - 5, Color::DarkGray);  // for round glass

        const daub::Point far{r.width() - 5, r.height() - 4 - line};
        r.drawText("1", 5, 5, Color::White, style);
        r.drawText("2", far.x, 5, Color::White, style.rightAligned());
        r.drawText("3", 5, far.y, Color::White, style);
        r.drawText("4", far.x, far.y, Color::White, style.rightAligned());

        int y = std::max(5, middle.y - 4 * line);
        const auto write = [&](std::string_view text, Color color) {
            if (y <= far.y) r.drawText(text, middle.x, y, color, style.centered());
            y += line;
        };
        write("TOP", Color::White);
        write(daub::Text<>(r.width(), "x", r.height()), Color::White);
        for (const Swatch& swatch : kSwatches) write(swatch.name, swatch.entry);
        write("on black", Color::White);
    }

    static void drawRamps(daub::Renderer& r, const daub::Rect& area) {
        for (int ramp = 0; ramp < kRamps; ++ramp) {
            const int top = area.y + area.height * ramp / kRamps;
            const int bottom = area.y + area.height * (ramp + 1) / kRamps;
            for (int step = 0; step < kRampSteps; ++step) {
                const int left = area.x + area.width * step / kRampSteps;
                const int right = area.x + area.width * (step + 1) / kRampSteps;
                r.fillRect(left, top, right - left, bottom - top, rampColor(ramp, step));
            }
        }
    }
};

}  // namespace

daub::Game daub::makeGame() {
    static PanelCheck check;
    return Game(check).named("Panel check");
}

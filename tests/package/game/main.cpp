// Runs the game with nothing but the library, and checks where it ends up.
#include <daub.h>

#include <array>

namespace {

struct Glass final : daub::Display {
    Glass() : Display({{32, 16}, {}, daub::ScrollAxis::None}) {}

    void begin() override {}
    void setColors(const daub::ColorTable& /*colors*/) override {}
    daub::Delivery end() override { return {}; }
    void write(const daub::Strip& pixels, const daub::Rect& area) override {
        for (int x = area.x; x < area.right(); ++x) {
            if (area.contains(daub::Point{x, 4})) row[x] = daub::Color{pixels.at(x, 4)};
        }
    }

    std::array<daub::Color, 32> row{};
};

struct Clock final : daub::Platform {
    daub::Microseconds now() override { return time; }
    bool waitUntil(daub::Microseconds deadline, daub::Wake /*wake*/) override {
        time = std::max(time, deadline);
        return true;
    }
    daub::RawInput readInput(daub::Step /*step*/) override { return {}; }

    daub::Microseconds time = 0;
};

}  // namespace

int main() {
    Glass glass;
    Clock clock;
    daub::EngineOf<32, 16> engine(daub::makeGame(), clock, glass);
    engine.run();
    return glass.row[9] == daub::Color::Black && glass.row[10] == daub::Color::Red ? 0 : 1;
}

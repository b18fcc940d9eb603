// Whole scenes of kinds that the standard ones lack.
#include <algorithm>
#include <array>
#include <numeric>

#include "rig/trial.h"
#include "scenes/props.h"

namespace daub::bench {
namespace {

// Sixty walkers drawn from back to front, so that the order of the calls keeps changing.
class Crowd final : public Trial {
public:
    explicit Crowd(std::uint32_t seed) : walkers_(kCount, {0, 0, 228, 220}, seed) {
        std::iota(order_.begin(), order_.end(), 0);
    }

    void step(int frame) override {
        frame_ = frame;
        walkers_.step();
        std::sort(order_.begin(), order_.end(), [this](int a, int b) {
            return std::pair(walkers_[a].at.y, a) < std::pair(walkers_[b].at.y, b);
        });
    }
    void draw(Renderer& r) const override {
        const Sheet poses = art_.sheet();
        r.drawTileMap(ground_.map());
        for (const int i : order_) {
            const auto& walker = walkers_[i];
            r.drawSprite(poses[(i + frame_ / 8) & 7], walker.at.x, walker.at.y, walker.facing());
        }
    }

private:
    static constexpr int kCount = 60;

    GroundMap<15> ground_{16};
    Art art_ = blobs({12, 20}, 8);
    Movers walkers_;
    std::array<int, kCount> order_{};
    int frame_ = 0;
};

// Long thin lines and large circles, whose boxes are far larger than what they cover.
class Vectors final : public Trial {
public:
    explicit Vectors(std::uint32_t seed) : corners_(kCorners + kCircles, kScreen, seed) {}

    void step(int /*frame*/) override { corners_.step(); }
    void draw(Renderer& r) const override {
        r.clear(Color::Black);
        for (int i = 0; i < kCorners; ++i) {
            const int next = (i & ~3) | ((i + 1) & 3);
            r.drawLine(corners_[i].at, corners_[next].at, static_cast<Color>(8 + i / 4));
        }
        for (int i = 0; i < kCircles; ++i) {
            r.drawCircle(corners_[kCorners + i].at, 6 + 4 * i, Color::Gray);
        }
    }

private:
    static constexpr int kCorners = 24;
    static constexpr int kCircles = 10;

    Movers corners_;
};

// Four dials with turning needles, a chart that scrolls, and numbers.
class Dashboard final : public Trial {
public:
    explicit Dashboard(std::uint32_t seed) : salt_(static_cast<int>(seed & 255)) {}

    void step(int frame) override {
        for (int i = 0; i < kDials; ++i) {
            Dial& dial = dials_[i];
            dial.center = {31 + 59 * i, 44};
            dial.value = 270 + polar(120, frame * (i + 1)).y;
            dial.tip = dial.center + polar(22, dial.value);
            dial.heel = dial.center + polar(4, dial.value + 90);
        }
        for (int i = 0; i < kSamples; ++i) {
            const int time = i + frame / 4;
            chart_[i] = {4 + 4 * i, 165 + polar(35, time * 11).y + noise(time, 0, salt_) / 16};
        }
    }
    void draw(Renderer& r) const override {
        r.clear(Color::Navy);
        for (const Dial& dial : dials_) {
            r.fillCircle(dial.center, 27, Color::DarkGray);
            r.drawCircle(dial.center, 27, Color::White);
            r.fillTriangle(dial.center, dial.heel, dial.tip, Color::Red);
            r.drawText(Text<>(dial.value), dial.center.x, 80, Color::White, TextStyle().centered());
        }
        r.drawRect(2, 110, 236, 120, Color::Gray);
        for (int y = 130; y < 230; y += 20) r.drawLine({3, y}, {236, y}, Color::DarkGray);
        for (int i = 1; i < kSamples; ++i) r.drawLine(chart_[i - 1], chart_[i], Color::Yellow);
    }

private:
    static constexpr int kDials = 4;
    static constexpr int kSamples = 59;

    struct Dial {
        Point center;
        Point tip;
        Point heel;
        int value = 0;
    };

    int salt_;
    std::array<Dial, kDials> dials_{};
    std::array<Point, kSamples> chart_{};
};

// A full page of text. Two letters are typed in each frame, and the page moves up with each line.
class Terminal final : public Trial {
public:
    explicit Terminal(std::uint32_t seed) : random_(seed) {
        for (int i = 0; i < kColumns * kLines; ++i) type();
    }

    void step(int /*frame*/) override {
        type();
        type();
    }
    void draw(Renderer& r) const override {
        r.clear(Color::Black);
        for (int i = 0; i < kLines; ++i) r.drawText(lines_[i].data(), 3, 4 + 10 * i, Color::Green);
        r.fillRect(3 + 6 * column_, 4 + 10 * (kLines - 1), 5, 8, Color::White);
    }

private:
    static constexpr int kColumns = 38;
    static constexpr int kLines = 23;

    void type() {
        if (column_ == kColumns) {
            std::copy(lines_.begin() + 1, lines_.end(), lines_.begin());
            lines_.back() = {};
            column_ = 0;
        }
        const int letter = random_.chance(1, 6) ? ' ' : random_.between('a', 'z');
        lines_.back()[column_++] = static_cast<char>(letter);
    }

    Random random_;
    std::array<std::array<char, kColumns + 1>, kLines> lines_{};
    int column_ = 0;
};

// Twelve rocks of 24x24 that drift and turn; a third of them also swell and shrink.
class Asteroids final : public Trial {
public:
    explicit Asteroids(std::uint32_t seed) : rocks_(12, {0, 0, 216, 216}, seed) {}

    void step(int frame) override {
        frame_ = frame;
        swell_ = Transform::kFullSize + polar(96, frame * 4).y;
        rocks_.step();
    }
    void draw(Renderer& r) const override {
        const Sheet rocks = art_.sheet();
        r.clear(Color::Black);
        for (int i = 0; i < rocks_.count(); ++i) {
            const Transform turn = {frame_ * (i + 1), i < 4 ? swell_ : Transform::kFullSize};
            r.drawSprite(rocks[i & 3], rocks_[i].at.x, rocks_[i].at.y, {}, turn);
        }
    }

private:
    Art art_ = blobs({24, 24}, 4);
    Movers rocks_;
    int frame_ = 0;
    int swell_ = 0;
};

// A game of 128x128, with eight walkers, animated water and a score, that fills a 240x240 panel.
class Scaled final : public Trial {
public:
    explicit Scaled(std::uint32_t seed) : walkers_(8, {0, 0, 120, 120}, seed) {}

    void step(int frame) override {
        frame_ = frame;
        walkers_.step();
    }
    void draw(Renderer& r) const override {
        const Image image = art_.sheet()[0];
        r.setTime(static_cast<std::uint32_t>(frame_ * kTickMilliseconds));
        r.drawTileMap(ground_.map());
        for (const auto& one : walkers_) r.drawSprite(image, one.at.x, one.at.y, one.facing());
        r.drawText(Text<>("SCORE ", Padded{frame_ / 10, 4}), 2, 2, Color::White);
    }

private:
    GroundMap<16> ground_{8, 128};
    Art art_ = blobs({8, 8}, 1);
    Movers walkers_;
    int frame_ = 0;
};

// A fall of water of 48x160 in a bank of its own, whose colours cycle on every fourth frame.
class Waterfall final : public Trial {
public:
    explicit Waterfall(std::uint32_t seed) : walkers_(2, {0, 0, 224, 224}, seed) {}

    void step(int frame) override {
        walkers_.step();
        isDue_ = frame % 4 == 0;
        // The colours are set outright, so that copies of the scene can share a palette.
        for (int i = 0; i < kShades; ++i) {
            shades_[i] = mix(rgb(0x2050C0), rgb(0xE0F0FF), (i + frame / 4) % kShades * 36);
        }
    }
    void edit(Screen& screen) override {
        if (isDue_) screen.palette().set(shades_, bankColor(1, 1));
    }
    void draw(Renderer& r) const override {
        const Image walker = walkerArt_.sheet()[0];
        r.drawTileMap(ground_.map());
        r.drawSprite(water_.sheet()[0], 96, 0, SpriteStyle().inBank(1));
        for (const auto& one : walkers_) r.drawSprite(walker, one.at.x, one.at.y, one.facing());
    }

private:
    static constexpr int kShades = 8;

    GroundMap<15> ground_{16};
    Art water_{{48, 160}, 1, [](int, int x, int y) { return 1 + (y / 2 + noise(x, 0)) % kShades; }};
    Art walkerArt_ = blobs({16, 16}, 1);
    Movers walkers_;
    std::array<Rgb565, kShades> shades_{};
    bool isDue_ = false;
};

// 600 squares, each a call of its own: about twice what the draw list holds.
class Overflow final : public Trial {
public:
    explicit Overflow(std::uint32_t seed) : flakes_(600, {0, 0, 237, 237}, seed) {}

    void step(int /*frame*/) override { flakes_.step(); }
    void draw(Renderer& r) const override {
        r.clear(Color::Navy);
        int shade = 0;
        for (const auto& flake : flakes_) {
            r.fillRect(flake.at.x, flake.at.y, 3, 3, static_cast<Color>(8 + (shade++ & 7)));
        }
    }

private:
    Movers flakes_;
};

// Six half-seen ghosts, and a half-dark box of dialogue, over tiles.
class Ghosts final : public Trial {
public:
    explicit Ghosts(std::uint32_t seed) : ghosts_(6, {0, 0, 216, 208}, seed) {}

    void step(int /*frame*/) override { ghosts_.step(); }
    void draw(Renderer& r) const override {
        const Image ghost = art_.sheet()[0];
        r.drawTileMap(ground_.map());
        r.setOpacity(Renderer::kOpaque / 2);
        for (const auto& one : ghosts_) r.drawSprite(ghost, one.at.x, one.at.y, one.facing());
        r.fillRect(8, 184, 224, 48, Color::Black);
        r.setOpacity(Renderer::kOpaque);
        r.drawText("Who walks there?\nNobody, by the look of it.", 16, 196, Color::White);
    }

private:
    GroundMap<15> ground_{16};
    Art art_ = blobs({24, 32}, 1);
    Movers ghosts_;
};

}  // namespace

std::vector<Entry> otherScenes() {
    Entry scaled = {"scaled", make<Scaled>};
    scaled.logicalSize = {128, 128};
    return {{"crowd", make<Crowd>},         {"vectors", make<Vectors>},
            {"dashboard", make<Dashboard>}, {"terminal", make<Terminal>},
            {"asteroids", make<Asteroids>}, scaled,
            {"waterfall", make<Waterfall>}, {"ghosts", make<Ghosts>},
            {"overflow", make<Overflow>}};
}

}  // namespace daub::bench

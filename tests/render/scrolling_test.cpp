// Side-scrollers: backdrops that slide, and frames that are diffed against a scrolled panel.
#include <gtest/gtest.h>

#include <memory>
#include <utility>
#include <vector>

#include "daub/base/random.h"
#include "daub/base/text.h"
#include "daub/graphics/image_buffer.h"
#include "render/art.h"
#include "support/rig.h"

namespace daub::test {
namespace {

constexpr std::array<std::uint8_t, 1> kOneCell = {1};

TileMap backdropOf(Sheet picture, int parallax, Wrap wrap = Wrap::X) {
    return {{picture}, Cells(constant<kOneCell>, 1), {}, {}, {parallax, 256}, wrap};
}

constexpr auto kSkyWords = [] {
    std::array<std::uint32_t, imageWords({64, 96}, 4)> words{};
    packImage(words.data(), {64, 96}, 4, [](int /*x*/, int y) { return 1 + y / 8; });
    return words;
}();
constexpr Sheet kSky{constant<kSkyWords>};

// Flat shapes on nothing, and a patch of dither whose period is that of a quad.
class Hills {
public:
    explicit Hills(Random& random)
        : size_{random.chance(3, 4) ? 4 * random.between(16, 50) : random.between(60, 200),
                random.between(1, 70)},
          depth_(1 << random.below(4)),
          memory_(imageWords(size_, depth_)),
          picture_(memory_, size_, depth_) {
        std::array<Rect, 5> shapes;
        for (Rect& shape : shapes) {
            shape = Rect::around(random.pointIn(Rect::at({}, size_)),
                                 {random.between(1, 60), random.between(1, 30)});
        }
        picture_.fill([&](int x, int y) {
            if (shapes[0].contains(Point{x, y})) return x % 4 == 0 ? 1 : 0;
            int value = 0;
            for (int i = 1; i < 5; ++i) value = shapes[i].contains(Point{x + y / 2, y}) ? i : value;
            return value;
        });
        map_ = backdropOf(picture_.sheet(), 32 * random.between(0, 12),
                          static_cast<Wrap>(random.below(4)));
        map_.offset = {random.between(-40, 0), random.between(-10, 50)};
    }

    const TileMap& map() const { return map_; }

private:
    Size size_;
    int depth_;
    std::vector<std::uint32_t> memory_;
    ImageBuffer picture_;
    TileMap map_;
};

class World {
public:
    explicit World(std::uint32_t seed) : random_(seed), hasSky_(random_.chance(1, 2)) {
        for (int i = random_.between(1, 3); i > 0; --i)
            hills_.push_back(std::make_unique<Hills>(random_));
        tiles_.fill(0, [](int x, int y) { return 1 + noise(x, y) % 15; });
        tiles_.fill(1, [](int x, int y) { return 1 + noise(y, x) % 15; });
        tiles_.fill(2, [](int x, int y) { return noise(x, y) % 3; });
        for (int i = 0; i < 30 * 12; ++i)
            ground_.set(i % 30, i / 30, i < 150 ? 0 : 1 + random_.below(7) / 3);
        for (Point& place : places_) place = random_.pointIn({-60, -10, 240, 110});
    }

    void step() {
        if (random_.chance(1, 12)) speed_ = {random_.between(-9, 9), random_.chance(1, 6) ? 1 : 0};
        if (random_.chance(1, 30))
            clip_ = random_.chance(1, 2) ? Rect{0, 0, 96, 96} : Rect{7, 5, 80, 83};
        if (random_.chance(1, 3)) ground_.set(random_.pointIn({0, 0, 30, 12}), random_.below(4));
        camera_ += speed_;
        places_[random_.below(static_cast<int>(places_.size()))].x += random_.between(-3, 3);
        time_ += 16;
    }

    void draw(Renderer& r) const {
        r.setTime(time_);
        r.setClip(clip_);
        r.setCamera(camera_);
        hasSky_ ? r.drawTileMap(backdropOf(kSky, 0, Wrap::XY)) : r.clear(Color::Navy);
        for (const auto& hills : hills_) r.drawTileMap(hills->map());
        r.drawSprite(kHero, places_[0], time_ % 64 == 0 ? Flip::X : Flip::None);
        r.fillCircle(places_[1], 9, Color::Red);
        TileMap ground = ground_;
        ground.wrap = Wrap::X;
        r.drawTileMap(ground);
        r.drawSprite(kHero, places_[2]);
        r.drawSprite(kHero, places_[3], Flip::Diagonal);
        r.fillRect(Rect::at(places_[4], {30, 7}), Color::Green);
        r.drawText("Sign", places_[5], Color::White);
        r.scoped([&] {
            r.setOpacity(7);
            r.drawSprite(kHero, places_[6]);
        });
        r.onScreen([&] { r.drawText(Text<>(time_), 2, 2, Color::Yellow); });
    }

private:
    static constexpr std::array<TileStep, 2> kSteps = {{{2, 2, 40}, {2, 3, 40}}};

    Random random_;
    bool hasSky_;
    std::vector<std::unique_ptr<Hills>> hills_;
    ImageBufferOf<8, 8, 4, 3> tiles_;
    TileGridOf<30, 12> ground_{{tiles_.sheet(), constant<kSteps>}};
    std::array<Point, 7> places_;
    Rect clip_ = {0, 0, 96, 96};
    Point camera_;
    Point speed_ = {2, 0};
    std::uint32_t time_ = 0;
};

RigSettings sideways(Rotation rotation = Rotation::Quarter) {
    return RigSettings().on(host::panelOfSize({96, 96}), rotation);
}

TEST(SideScroller, RandomOnesAreExactWithAndWithoutHardwareScroll) {
    int scrolls = 0;
    for (std::uint32_t seed = 1; seed <= 60 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        const RigSettings settings =
            sideways(seed % 2 == 0 ? Rotation::Quarter : Rotation::ThreeQuarters);
        Rig rig(seed % 3 == 0 ? settings : settings.scrolling());
        World world(seed);
        for (int frame = 0; frame < 50 && !HasFailure(); ++frame) {
            world.step();
            rig.show([&](Renderer& r) { world.draw(r); });
            scrolls += rig.hasScrolled() ? 1 : 0;
        }
    }
    EXPECT_GT(scrolls, 500);
}

TEST(SideScroller, ALayerThatMovesWithThePanelIsNotPaintedEvenWhereItWraps) {
    Rig rig(sideways().scrolling());
    for (int frame = 0; frame < 90; ++frame) {
        const RenderStats stats = rig.show([&](Renderer& r) {
            r.setCamera({frame * 2, 0});
            r.drawTileMap(backdropOf(kSky, 256));
            r.drawTileMap(kMeadow, 0, 0);
        });
        if (frame == 0) continue;
        EXPECT_EQ(stats.sentPixels, 2 * 96) << frame;
        EXPECT_EQ(stats.damagedPixels, 2 * 96) << frame;
    }
}

TEST(SideScroller, ThingsThatMoveWithThePanelStillShowTheirOtherChanges) {
    const TileMap posts = {
        {kTiles}, Cells(constant<kMeadowCells>, 40), Projection::oblique({24, 8}, 0)};
    Rig rig(sideways().scrolling());
    for (int frame = 0; frame < 8; ++frame) {
        if (frame == 6) rig.palette().set(Color{3}, Rgb565(0x1234));
        rig.show([&](Renderer& r) {
            const Color blinking = frame % 2 == 0 ? Color::Red : Color::White;
            r.setCamera({frame * 2, 0});
            r.drawTileMap(kMeadow);
            r.fillRect(20, 70, 50, 20, blinking);
            r.drawTileMap(posts, 0, 64);
            // The same bounds, with the right of the sprite cut off and then the left.
            r.setClip({40 - frame * 2, 0, 10, 96});
            r.drawSprite(kHero, 40 - frame % 2 * 6, 10);
        });
        EXPECT_TRUE(frame == 0 || rig.hasScrolled()) << frame;
    }
}

TEST(SideScroller, ASlowerBackdropIsPaintedOnlyAtOutlinesThatNoOpaqueTileHides) {
    ImageBufferOf<128, 96, 4> hills;
    hills.fill([](int x, int y) { return y >= 32 ? 1 + x % 3 : x < 40 ? 3 : 5; });
    Rig rig(sideways().scrolling());
    for (int frame = 0; frame < 6; ++frame) {
        const RenderStats stats = rig.show([&](Renderer& r) {
            r.setCamera({8 + frame * 8, 0});
            r.drawTileMap(backdropOf(hills.sheet(), 192));
            r.setClip({0, 32, 96, 64});
            r.drawTileMap(kMeadow);
        });
        EXPECT_TRUE(frame < 3 || stats.damagedPixels <= 8 * 96 + 5 * 32) << stats.damagedPixels;
    }
}

TEST(SideScroller, AnActorThatRisesByAWholePeriodOfItsSceneryComesOutInFront) {
    Rig rig(sideways(Rotation::None).scrolling());
    for (int frame = 0; frame < 12; ++frame) {
        rig.show([&](Renderer& r) {
            std::array<Actor, 1> actors = {{{kHero, {40, 50}, {}, (frame + 3) / 4 * 8 - 24}}};
            r.setCamera({0, frame * 2});
            r.drawAmong(backdropOf(kTiles, 256, Wrap::XY), actors);
        });
        EXPECT_TRUE(frame == 0 || rig.hasScrolled()) << frame;
    }
}

TEST(SideScroller, ATrialOnATinyScreenWhereNothingMovedLosesNoDamage) {
    Rig rig(RigSettings().on(host::panelOfSize({5, 6})).scrolling());
    for (const Color color : {Color::Red, Color::White}) {
        rig.show([&](Renderer& r) {
            r.fillRect(0, 0, 5, 2, Color::Navy);
            r.drawPixel(1, 1, color);
        });
    }
    EXPECT_TRUE(rig.sentOnly({{0, 0, 5, 6}}));
}

TEST(SideScroller, ARaggedFrameBetweenFixedBarsCostsLittleMoreThanOneWholeWindow) {
    Rig rig(RigSettings()
                .on(panels::st7789_240x240, Rotation::Quarter)
                .withCommandMicroseconds(20)
                .scrolling());
    const Prices& prices = rig.display().info().prices;
    const int whole = 240 * 240 * prices.pixel + prices.window;
    ImageBufferOf<8, 8, 4> lamp;
    for (int frame = 0; frame < 14; ++frame) {
        const bool isRagged = frame > 2 && frame % 2 == 0;
        if (isRagged) lamp.fill(solid(frame));
        rig.show([&](Renderer& r) {
            r.setCamera({frame * 9, 0});
            r.drawTileMap(kMeadow);
            r.setCamera({});
            r.fillRect(0, 0, 55, 240, Color::Navy);
            r.fillRect(188, 0, 52, 240, Color::Navy);
            for (int y = 0; y < 240; y += 24) r.drawSprite(lamp.sheet()[0], y % 48 * 9, y);
            for (int y = 0; y < 240 && isRagged; y += 8) {
                const int left = noise(y, frame) % (frame * 6);
                r.fillRect(left, y, 240 - left - noise(frame, y) % (frame * 6), 8, Color::Black);
            }
        });
        EXPECT_TRUE(frame == 0 || rig.busNanoseconds() <= whole + whole / 50)
            << rig.busNanoseconds() << " ns in frame " << frame;
    }
}

TEST(SideScroller, ABackdropThatSlidesIsPaintedOnlyAtItsOutlines) {
    ImageBufferOf<128, 64, 4> hills;
    hills.fill([](int x, int /*y*/) { return x < 40 ? 3 : 5; });
    Rig rig(sideways());
    for (int frame = 0; frame < 4; ++frame) {
        const RenderStats stats = rig.show([&](Renderer& r) {
            r.setCamera({4 + frame, 0});
            r.drawTileMap(backdropOf(hills.sheet(), 256));
        });
        if (frame > 0) {
            EXPECT_EQ(stats.damagedPixels, 4 * 64);
        }
    }
}

constexpr auto kArchWords = [] {
    std::array<std::uint32_t, imageWords({128, 20}, 2)> words{};
    packImage(words.data(), {128, 20}, 2, [](int x, int y) { return x / 20 % 2 * y / 8; });
    return words;
}();

TEST(SideScroller, ABackdropIsExactWhateverElseChangesAsItSlides) {
    static constexpr std::array<TileStep, 2> kSteps = {{{1, 1, 20}, {1, 2, 20}}};
    ImageBufferOf<64, 64, 4, 2> hills;
    hills.fill(0, [](int x, int /*y*/) { return x < 10 ? 3 : 5; });
    hills.fill(1, [](int x, int /*y*/) { return x < 30 ? 3 : 5; });
    ImageBufferOf<66, 8, 4> ragged;
    ragged.fill([](int x, int /*y*/) { return x < 30 ? 0 : 5; });
    TileGridOf<1, 1, TileGrid::Holds::Tile16AndLook> flipped({hills.sheet()});
    flipped.set(0, 0, Cell{1, cellLook(0, Flip::X)});

    using Change = void (*)(TileMap & map, int frame);
    const Change none = [](TileMap& /*map*/, int /*frame*/) {};
    const std::array<std::pair<TileMap, Change>, 5> cases = {{
        {flipped, none},
        {backdropOf(ragged.sheet(), 256), none},
        {backdropOf(Sheet(constant<kArchWords>), 256), none},
        {backdropOf(hills.sheet(), 256),
         [](TileMap& map, int /*frame*/) { map.tiles.steps = constant<kSteps>; }},
        {backdropOf(Sheet(constant<kArchWords>), 256, Wrap::XY),
         [](TileMap& map, int frame) { map.offset.y = frame; }},
    }};
    for (const auto& [original, change] : cases) {
        Rig rig(sideways());
        for (int frame = 0; frame < 5; ++frame) {
            TileMap map = original;
            map.wrap = map.wrap == Wrap::None ? Wrap::X : map.wrap;
            change(map, frame);
            rig.show([&](Renderer& r) {
                r.setTime(static_cast<std::uint32_t>(frame) * 8);
                r.setCamera({frame, 0});
                r.clear(Color::Red);
                r.drawTileMap(map);
            });
        }
    }
}

}  // namespace
}  // namespace daub::test

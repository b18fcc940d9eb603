// The ways in which keeping last frame's calls could leave a stale pixel or read dead memory.
// `show` compares the glass with painting at once, so each call of it is a check.
#include <gtest/gtest.h>

#include <functional>
#include <memory>
#include <optional>

#include "daub/render/surface.h"
#include "render/art.h"
#include "support/log_capture.h"
#include "support/rig.h"

namespace daub::test {
namespace {

void drawNothing(Renderer& /*r*/) {}

/// Something that can be drawn, changed and destroyed. It starts in one colour.
struct Thing {
    std::function<void(Renderer&, Point)> draw;
    std::function<void(int color)> recolor;
};

constexpr char kSwatchArt[] = "11 22 33\n11 22 33";
constexpr TileSet kSwatches = {sheetFromText<kSwatchArt, 2, 2>};

Thing imageBuffer() {
    const auto buffer = std::make_shared<ImageBufferOf<2, 2, 4>>();
    return {[=](Renderer& r, Point at) { r.drawSprite(buffer->image(), at.x, at.y); },
            [=](int color) { buffer->fill(solid(color)); }};
}
Thing turnedImageBuffer() {
    const auto buffer = std::make_shared<ImageBufferOf<2, 2, 2>>();
    return {[=](Renderer& r, Point at) { r.drawSprite(buffer->image(), at.x, at.y, {}, {90}); },
            [=](int color) { buffer->fill(solid(color)); }};
}
Thing tileSet() {
    static constexpr std::array<std::uint8_t, 1> kCells = {2};
    const auto buffer = std::make_shared<ImageBufferOf<2, 2, 4, 2>>();
    return {[=](Renderer& r, Point at) {
                r.drawTileMap({{buffer->sheet()}, Cells(constant<kCells>, 1)}, at.x, at.y);
            },
            [=](int color) { buffer->fill(1, solid(color)); }};
}
Thing tileGrid() {
    const auto grid = std::make_shared<TileGridOf<1, 1>>(kSwatches);
    return {[=](Renderer& r, Point at) { r.drawTileMap(*grid, at.x, at.y); },
            [=](int color) { grid->set(0, 0, color); }};
}
Thing patchedMap() {
    static constexpr std::array<std::uint8_t, 1> kCells = {1};
    const auto map =
        std::make_shared<PatchedTileMapOf<1>>(TileMap{kSwatches, Cells(constant<kCells>, 1)});
    return {[=](Renderer& r, Point at) { r.drawTileMap(*map, at.x, at.y); },
            [=](int color) { EXPECT_TRUE(map->set(0, 0, color)); }};
}
Thing pointBatch() {
    const auto points = std::make_shared<PointBatchOf<1>>();
    return {[=](Renderer& r, Point at) { r.drawPoints(*points, at.x, at.y); },
            [=](int color) { points->set(0, {}, static_cast<Color>(color), 2); }};
}
Thing surfaceDrawnOn() {
    const auto surface = std::make_shared<SurfaceOf<2, 2>>();
    return {[=](Renderer& r, Point at) { r.drawSprite(surface->image(), at.x, at.y); },
            [=](int color) {
                surface->draw([=](Renderer& r) { r.clear(static_cast<Color>(color)); });
            }};
}
Thing surfaceWrittenTo() {
    const auto surface = std::make_shared<SurfaceOf<2, 2>>();
    return {[=](Renderer& r, Point at) { r.drawSprite(surface->image(), at.x, at.y); },
            [=](int color) {
                for (int i = 0; i < 4; ++i) {
                    surface->setPixel(i % 2, i / 2, static_cast<Color>(color));
                }
            }};
}

struct Kind {
    const char* name;
    Thing (*make)();
};

void PrintTo(const Kind& kind, std::ostream* out) { *out << kind.name; }

class EachSource : public testing::TestWithParam<Kind>, public Rig {
protected:
    static Thing make(int color) {
        Thing thing = GetParam().make();
        thing.recolor(color);
        return thing;
    }
};

INSTANTIATE_TEST_SUITE_P(, EachSource,
                         testing::Values(Kind{"ImageBuffer", imageBuffer},
                                         Kind{"TurnedImageBuffer", turnedImageBuffer},
                                         Kind{"TileSet", tileSet}, Kind{"TileGrid", tileGrid},
                                         Kind{"PatchedMap", patchedMap},
                                         Kind{"PointBatch", pointBatch},
                                         Kind{"SurfaceDrawnOn", surfaceDrawnOn},
                                         Kind{"SurfaceWrittenTo", surfaceWrittenTo}),
                         [](const auto& kind) { return kind.param.name; });

TEST_P(EachSource, AnEditReachesEveryPlaceWhereItIsDrawnAndNoOther) {
    const Thing thing = make(1);
    const auto draw = [&](Renderer& r) {
        r.setCamera({50, 70});
        thing.draw(r, {50, 70});
        r.onScreen([&] { thing.draw(r, {201, 101}); });
    };
    show(draw);
    EXPECT_FALSE(screen().hasPendingChanges());
    thing.recolor(2);
    EXPECT_TRUE(screen().hasPendingChanges());
    show(draw);
    EXPECT_TRUE(shows("22.", {0, 1}));
    EXPECT_TRUE(shows(".22.", {200, 101}));
    EXPECT_TRUE(sentOnly({{0, 0, 4, 4}, {199, 99, 6, 6}}));
    EXPECT_EQ(show(draw).bytes, 0U);
}

TEST_P(EachSource, AnEditOffTheScreenSendsNothing) {
    const Thing thing = make(1);
    const auto draw = [&](Renderer& r) { thing.draw(r, {-4, 30}); };
    show(draw);
    thing.recolor(2);
    EXPECT_EQ(show(draw).bytes, 0U);
}

TEST_P(EachSource, AnEditReachesTwoScreensAndThenAThird) {
    const Thing thing = make(1);
    const auto draw = [&](Renderer& r) { thing.draw(r, {}); };
    std::array<Rig, 2> others;
    for (int round = 0; round < 6; ++round) {
        thing.recolor(1 + round % 3);
        show(draw);
        if (round != 1) others[0].show(draw);
        if (round == 2) {
            EXPECT_EQ(show(draw).bytes + others[0].show(draw).bytes, 0U);
        }
        if (round > 2) others[1].show(draw);
    }
}

TEST_P(EachSource, IsWipedOffTheGlassAfterItIsDestroyed) {
    Thing thing = make(1);
    show([&](Renderer& r) { thing.draw(r, {}); });
    thing = {};
    show(drawNothing);
    EXPECT_TRUE(shows("..."));
}

TEST_P(EachSource, MayOutliveTheScreen) {
    const Thing thing = make(1);
    std::make_unique<Rig>()->show([&](Renderer& r) { thing.draw(r, {}); });
    thing.recolor(2);
    show([&](Renderer& r) { thing.draw(r, {}); });
    EXPECT_TRUE(shows("22."));
}

TEST_P(EachSource, WrittenAfterBeingDrawnIsReportedOnceAndShownAsIfPaintedAtOnce) {
    const Thing thing = make(1);
    const LogCapture log;
    for (int frame = 0; frame < 3; ++frame) {
        screen().present([&](Renderer& r) {
            thing.recolor(1);
            thing.draw(r, {0, 0});
            thing.recolor(2);
            thing.draw(r, {3, 0});
            thing.recolor(3);
        });
        EXPECT_TRUE(shows("11.22.\n11.22.")) << "frame " << frame;
    }
    EXPECT_EQ(log.count(LogLevel::Error), 1) << log.text();
    show([&](Renderer& r) { thing.draw(r, {0, 0}); });
    EXPECT_TRUE(shows("33...."));
}

TEST_P(EachSource, WrittenInDrawBeforeBeingDrawnIsNoError) {
    const Thing thing = make(1);
    const LogCapture log;
    for (int color = 1; color <= 3; ++color) {
        show([&](Renderer& r) {
            thing.recolor(color);
            thing.draw(r, {});
        });
    }
    EXPECT_EQ(log.text(), "");
}

TEST_P(EachSource, DestroyedAfterBeingDrawnIsReportedOnceAndShownAsIfPaintedAtOnce) {
    const LogCapture log;
    for (int color = 1; color <= 3; ++color) {
        show([&](Renderer& r) { make(color).draw(r, {}); });
    }
    EXPECT_TRUE(shows("33."));
    EXPECT_EQ(log.count(LogLevel::Error), 1) << log.text();
    show(drawNothing);
}

class Hazard : public testing::Test, public Rig {};

TEST_F(Hazard, ANewObjectAtAnOldAddressIsNotTakenForTheOld) {
    std::optional<ImageBufferOf<40, 40, 4>> buffer;
    std::optional<TableBuffer<std::uint8_t, 1>> cells;
    std::optional<TableBuffer<TileStep, 1>> steps;
    for (std::uint8_t color = 1; color <= 3; ++color) {
        buffer.emplace().fill(solid(color));
        cells.emplace(std::array{color});
        steps.emplace(std::array{TileStep{1, color, 100}});
        show([&](Renderer& r) {
            static constexpr std::array<std::uint8_t, 1> kFirst = {1};
            r.drawSprite(buffer->image(), 0, 50);
            r.drawTileMap({kSwatches, Cells(cells->table(), 1)});
            r.drawTileMap({{kSwatches.pictures, steps->table()}, Cells(constant<kFirst>, 1)}, 90);
        });
    }
}

TEST_F(Hazard, AnEditGoesByThePicturesThatAnimatedCellsShow) {
    static constexpr char kArt[] = "11 11 22\n11 12 22";
    static constexpr std::array<TileStep, 1> kSteps = {{{1, 3, 100}}};
    TileGridOf<1, 1> grid({sheetFromText<kArt, 2, 2>, constant<kSteps>});
    for (const int tile : {1, 2, 1}) {
        grid.set(0, 0, tile);
        show([&](Renderer& r) { r.drawTileMap(grid); });
    }
    EXPECT_TRUE(shows("22.\n22."));
}

TEST_F(Hazard, TextAndDescriptionsMayBeTemporaries) {
    for (int frame = 0; frame < 3; ++frame) {
        show([&](Renderer& r) {
            const auto map = std::make_unique<TileMap>(kMeadow);
            r.drawTileMap(*map);
            map->bank = 5;
            r.drawText(std::string(30, static_cast<char>('A' + frame)), 0, 0, Color::White);
        });
    }
}

TEST_F(Hazard, AFullListIsSlowerButRightAndSaysWhatWouldServe) {
    const auto crowd = [](int count) {
        return [=](Renderer& r) {
            for (int i = 0; i < count; ++i)
                r.drawSprite(kHero, noise(i, 0) % 220, noise(i, 1) % 220);
        };
    };
    Rig small(Settings().withSlots(20));
    const LogCapture log;
    EXPECT_EQ(small.show(crowd(5)).overflows, 0);
    EXPECT_EQ(small.show(crowd(60)).overflows, 1);
    const RenderStats full = small.show(crowd(60));
    EXPECT_EQ(full.overflows, 2);
    EXPECT_EQ(full.drawCalls, 60);
    EXPECT_EQ(log.count(), 1) << log.text();
    EXPECT_TRUE(log.contains(std::to_string(full.slots))) << log.text();
    EXPECT_EQ(small.show(crowd(4)).overflows, 2);
    EXPECT_EQ(small.show(crowd(4)).bytes, 0U);

    Rig enough(Settings().withSlots(full.slots));
    enough.show(crowd(60));
    EXPECT_EQ(enough.show(crowd(60)).bytes, 0U);
    EXPECT_EQ(enough.screen().stats().overflows, 0);
}

TEST_F(Hazard, AFullListSendsOnlyWhatChangedAndWhatDidNotFit) {
    Rig small(Settings().withSlots(20));
    const LogCapture quiet;
    const auto dots = [&](int count, int firstX, int lastX) {
        return small
            .show([=](Renderer& r) {
                r.clear(Color::Navy);
                for (int i = 0; i < count; ++i) {
                    const int x = i == 0 ? firstX : i == count - 1 ? lastX : 100;
                    r.fillRect(x, 8 * i, 2, 2, Color::White);
                }
            })
            .sentPixels;
    };
    constexpr int kDot = 4;
    dots(25, 0, 0);
    EXPECT_EQ(dots(25, 0, 0), 6 * kDot);
    EXPECT_EQ(dots(25, 200, 0), 8 * kDot);
    EXPECT_EQ(dots(25, 200, 200), 7 * kDot);
    EXPECT_EQ(dots(19, 200, 100), 240 * 240);
    EXPECT_EQ(dots(19, 200, 100), 0);
}

TEST_F(Hazard, AnOverflowIsCountedEvenIfItSendsNothing) {
    Rig small(Settings().withSlots(1));
    const LogCapture quiet;
    const auto draw = [](Renderer& r) {
        r.clear(Color::Navy);
        r.drawText("   ", 0, 0, Color::White);
    };
    small.show(draw);
    const RenderStats stats = small.show(draw);
    EXPECT_EQ(stats.bytes, 0U);
    EXPECT_EQ(stats.overflows, 2);
}

TEST_F(Hazard, AFrameThatOverflowedIsPendingOnlyOnceItsImageChanges) {
    Rig small(Settings().withSlots(4));
    const LogCapture quiet;
    ImageBufferOf<8, 8, 4> lamp;
    const auto draw = [&](Renderer& r) {
        for (int i = 0; i < 9; ++i) r.drawSprite(i == 8 ? lamp.sheet()[0] : kHero, 20 * i, 0);
    };
    for (const int shade : {3, 5, 7}) {
        small.show(draw);
        EXPECT_FALSE(small.screen().hasPendingChanges());
        lamp.fill(solid(shade));
        EXPECT_TRUE(small.screen().hasPendingChanges());
    }
    EXPECT_LT(small.show(draw).sentPixels, 240 * 24);
}

// A large sprite that moves makes the renderer compare this frame with a replay of the last,
// and that comparison cannot see any of these changes.
class ForcedDamage : public Hazard {
protected:
    ForcedDamage() {
        large_.fill([](int x, int y) { return x > 40 && y > 40 && x < 90 ? 0 : 6; });
        under_.fill(solid(3));
        for (int i = 0; i < 4; ++i) moveAndShow();
    }

    void draw(Renderer& r) const {
        r.fillRect(10, 10, 200, 200, Color{2});
        r.drawSprite(under_.image(), 70, 70);
        r.drawSprite(large_.image(), x_, 20);
    }
    void move() { ++x_; }
    int moveAndShow() {
        move();
        return show([&](Renderer& r) { draw(r); }).sentPixels;
    }
    void overwriteWhatIsUnder() { under_.fill(solid(4)); }
    void overwriteTheSprite() {
        large_.fill([](int x, int y) { return x > 40 && y > 40 && x < 90 ? 0 : 7; });
    }

private:
    ImageBufferOf<160, 160, 4> large_;
    ImageBufferOf<30, 30, 4> under_;
    int x_ = 20;
};

TEST_F(ForcedDamage, WithoutItOnlyTheSpritesEdgesAreSent) { EXPECT_LT(moveAndShow(), 160 * 16); }

TEST_F(ForcedDamage, ComesFromAPaletteChange) {
    for (const int entry : {2, 3, 6, 0}) {
        palette().set(static_cast<Color>(entry), Rgb565(0x1234));
        moveAndShow();
    }
    palette().setFade(Rgb565(0xFFFF), 100);
    moveAndShow();
}

TEST_F(ForcedDamage, ComesFromAnOverwrittenSource) {
    overwriteWhatIsUnder();
    moveAndShow();
    overwriteTheSprite();
    moveAndShow();
}

TEST_F(ForcedDamage, ComesFromAFailedBus) {
    for (const int bytes : {0, 3, 12, 101, 700}) {
        panel().failAfter(bytes);
        move();
        EXPECT_FALSE(screen().present([&](Renderer& r) { draw(r); }).isDelivered);
        EXPECT_TRUE(screen().hasPendingChanges());
        EXPECT_EQ(moveAndShow(), 240 * 240);
    }
}

TEST_F(ForcedDamage, ComesFromAPanelThatWasReset) {
    panel().cutPower();
    display().wake();
    EXPECT_TRUE(screen().hasPendingChanges());
    EXPECT_EQ(moveAndShow(), 240 * 240);
}

TEST_F(ForcedDamage, ComesFromAForcedRedrawWhereverThatIsCalled) {
    const auto scene = [&](Renderer& r) { draw(r); };
    screen().forceFullRedraw();
    EXPECT_EQ(moveAndShow(), 240 * 240);

    const auto forcing = [&](Renderer& r) {
        screen().forceFullRedraw();
        draw(r);
    };
    EXPECT_EQ(screen().present(forcing).sentPixels, 240 * 240);

    screen().record(scene);
    screen().forceFullRedraw();
    EXPECT_EQ(screen().send(scene).sentPixels, 240 * 240);
    EXPECT_EQ(show(scene).bytes, 0U);
}

}  // namespace
}  // namespace daub::test

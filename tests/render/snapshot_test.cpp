// The contract of `StaticLayerSnapshot`, for both things that one can hold.
#include "daub/render/snapshot.h"

#include <gtest/gtest.h>

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "daub/render/surface.h"
#include "render/art.h"
#include "support/log_capture.h"
#include "support/rig.h"

namespace daub::test {
namespace {

enum class Holding { Calls, Pixels };

/// A room of a hundred sprites, one of them a door, with a hero in it.
class Snapshot : public testing::TestWithParam<Holding>, public Rig {
protected:
    Snapshot() { EXPECT_TRUE(snapshot->setMemory(memory)); }

    void drawRoom(Renderer& r) const {
        r.clear(Color::Navy);
        for (int i = 0; i < 100; ++i) {
            r.drawSprite(kTiles[i == 55 ? door : 0], i % 10 * 24, i / 10 * 24);
        }
        if (extra) extra(r);
    }

    void drawGame(Renderer& r) {
        setUp(r);
        snapshot->draw(r, key, [&] {
            ++captures;
            drawRoom(r);
        });
        r.drawSprite(kHero, hero.x, hero.y);
    }

    /// Shows a frame, checked against the same drawing with no snapshot.
    RenderStats next() {
        captures = 0;
        return show([&](Renderer& r) { drawGame(r); },
                    [&](Renderer& r) {
                        setUp(r);
                        drawRoom(r);
                        r.drawSprite(kHero, hero.x, hero.y);
                    });
    }

    std::vector<std::byte> memory{GetParam() == Holding::Calls
                                      ? StaticLayerSnapshot::bytesForCalls()
                                      : StaticLayerSnapshot::bytesForPixels({240, 240})};
    std::unique_ptr<StaticLayerSnapshot> snapshot = std::make_unique<StaticLayerSnapshot>("room");
    std::function<void(Renderer&)> setUp = [](Renderer&) {};
    std::function<void(Renderer&)> extra;
    std::uint32_t key = 0;
    int door = 1;
    Point hero = {20, 20};
    int captures = 0;
};

INSTANTIATE_TEST_SUITE_P(, Snapshot, testing::Values(Holding::Calls, Holding::Pixels),
                         [](const auto& holding) {
                             return holding.param == Holding::Calls ? "Calls" : "Pixels";
                         });

TEST_P(Snapshot, WhenWarmRunsNoSceneryAndRestoresOnlyWhereThingsMoved) {
    EXPECT_FALSE(snapshot->isValid());
    next();
    EXPECT_GT(captures, 0);
    EXPECT_TRUE(snapshot->isValid());
    EXPECT_EQ(next().bytes, 0U);
    hero.x += 2;
    const RenderStats stats = next();
    EXPECT_EQ(captures, 0);
    EXPECT_LE(stats.drawCalls, 2);
    EXPECT_LT(stats.damagedPixels, 2 * 18 * 24);
    EXPECT_TRUE(sentOnly({{20, 20, 18, 24}}));
}

TEST_P(Snapshot, SendsOnlyWhatReallyDiffersAfterInvalidateOrANewKey) {
    next();
    snapshot->invalidate();
    EXPECT_FALSE(snapshot->isValid());
    EXPECT_EQ(next().bytes, 0U);
    EXPECT_GT(captures, 0);

    door = 2;
    snapshot->invalidate();
    next();
    EXPECT_TRUE(sentOnly({{120, 120, 8, 8}}));
    door = 3;
    ++key;
    next();
    EXPECT_TRUE(sentOnly({{120, 120, 8, 8}}));
    next();
    EXPECT_EQ(captures, 0);
}

TEST_P(Snapshot, MayBeCapturedAgainWhenItIsNearlyFull) {
    if (GetParam() == Holding::Calls) {
        ASSERT_TRUE(snapshot->setMemory({memory.data(), StaticLayerSnapshot::bytesForCalls(104)}));
    }
    for (int frame = 0; frame < 4; ++frame) {
        ++key;
        show([&](Renderer& r) {
            snapshot->draw(r, key, [&] {
                r.fillRect(0, 0, frame % 2 == 0 ? 200 : 1, 200, Color::Red);
                for (int i = 0; i < 100; ++i) r.drawPixel(i, 220, Color::White);
            });
        });
        EXPECT_TRUE(snapshot->isValid());
    }
}

TEST_P(Snapshot, NoticesThePaletteTheCameraTheClipAndTheOpacity) {
    next();
    palette().cycle(Color{1}, 15);
    next();
    setUp = [](Renderer& r) { r.setCamera({3, -7}); };
    next();
    setUp = [](Renderer& r) { r.setClip({9, 9, 100, 100}); };
    next();
    setUp = [](Renderer& r) { r.setOpacity(5); };
    next();
    setUp = [](Renderer&) {};
    next();
    EXPECT_EQ(next().bytes, 0U);
    EXPECT_EQ(captures, 0);
}

TEST_P(Snapshot, RestoresOnlyWhatWasCaptured) {
    const auto room = [&](Renderer& r) { drawRoom(r); };
    const auto nothing = [](Renderer&) {};
    show([&](Renderer& r) { EXPECT_FALSE(snapshot->restore(r)); }, nothing);
    show([&](Renderer& r) { snapshot->capture(r, [&] { drawRoom(r); }); }, room);
    show(nothing);
    show([&](Renderer& r) { EXPECT_TRUE(snapshot->restore(r)); }, room);
    snapshot->invalidate();
    show([&](Renderer& r) { EXPECT_FALSE(snapshot->restore(r)); }, nothing);
}

TEST_P(Snapshot, DrawsNormallyWhileSwitchedOffOrCleared) {
    next();
    snapshot->setEnabled(false);
    door = 2;
    next();
    EXPECT_EQ(next().bytes, 0U);
    EXPECT_EQ(captures, 1);
    snapshot->setEnabled(true);
    next();
    next();
    EXPECT_EQ(captures, 0);

    const LogCapture quiet;
    snapshot->clear();
    memory = std::vector<std::byte>();
    EXPECT_FALSE(snapshot->isValid());
    next();
    next();
    EXPECT_EQ(captures, 1);
}

TEST_P(Snapshot, DropsItsCaptureWhenGivenMemory) {
    next();
    std::vector<std::byte> other(memory.size());
    ASSERT_TRUE(snapshot->setMemory(other));
    memory = std::move(other);
    EXPECT_FALSE(snapshot->isValid());
    door = 2;
    next();
    const LogCapture quiet;
    EXPECT_FALSE(snapshot->setMemory({memory.data(), 3}));
    EXPECT_FALSE(snapshot->isValid());
    next();
}

TEST_P(Snapshot, WithTooLittleMemorySaysOnceWhatWouldServeAndDrawsNormally) {
    ASSERT_TRUE(snapshot->setMemory({memory.data(), StaticLayerSnapshot::bytesForCalls(10)}));
    const LogCapture log;
    for (int frame = 0; frame < 3; ++frame) {
        ++door;
        next();
    }
    EXPECT_FALSE(snapshot->isValid());
    EXPECT_EQ(next().bytes, 0U);
    ASSERT_EQ(log.count(), 1) << log.text();
    EXPECT_TRUE(log.contains("room")) << log.text();

    const std::string text(log.text());
    const std::size_t number = text.rfind(' ', text.find(" bytes") - 1);
    std::vector<std::byte> enough(std::stoul(text.substr(number)));
    ASSERT_TRUE(snapshot->setMemory(enough));
    next();
    EXPECT_TRUE(snapshot->isValid()) << text;
    snapshot->clear();
}

TEST_P(Snapshot, ThatIsTooSmallSharesItsSceneryWithTheScreensList) {
    // More calls than either has room for, and fewer than both have.
    extra = [](Renderer& r) {
        for (int i = 0; i < 380; ++i) r.fillRect(i % 20 * 12, i / 20 * 12, 2, 2, Color::Red);
    };
    const LogCapture log;
    next();
    EXPECT_EQ(next().bytes, 0U);
    ++hero.x;
    const RenderStats stats = next();
    EXPECT_EQ(stats.sentPixels, 17 * 24);
    EXPECT_EQ(stats.overflows, 0);
}

TEST_P(Snapshot, IsNamedWhenAGameForgetsToInvalidateIt) {
    next();
    const auto game = [&](Renderer& r) { drawGame(r); };
    EXPECT_EQ(findStaleSnapshot(game, {240, 240}, {120, 120}), nullptr);
    door = 2;
    EXPECT_EQ(screen().present(game).bytes, 0U);
    ASSERT_NE(kTiles[1].pixel(0, 0), kTiles[2].pixel(0, 0));
    EXPECT_STREQ(findStaleSnapshot(game, {240, 240}, {120, 120}), "room");
    EXPECT_EQ(findStaleSnapshot(game, {240, 240}, {0, 0}), nullptr);
}

TEST_P(Snapshot, MayBeDestroyedWithItsMemoryBetweenFrames) {
    next();
    snapshot = std::make_unique<StaticLayerSnapshot>();
    snapshot->setEnabled(false);
    memory = std::vector<std::byte>();
    door = 2;
    next();
}

TEST_P(Snapshot, NeverReadsAnImageThatHasBeenDestroyed) {
    auto picture = std::make_unique<ImageBufferOf<30, 30, 4>>();
    picture->fill(solid(7));
    extra = [&](Renderer& r) { r.drawSprite(picture->image(), 15, 15); };
    next();
    picture.reset();
    extra = nullptr;
    hero.x += 9;
    screen().present([&](Renderer& r) { drawGame(r); });
    snapshot->invalidate();
    next();
}

TEST_P(Snapshot, NeverReadsAnImageThatWasDestroyedWhileItWasNotShown) {
    auto picture = std::make_unique<ImageBufferOf<30, 30, 4>>();
    extra = [&](Renderer& r) { r.drawSprite(picture->image(), 15, 15); };
    next();
    show([](Renderer&) {});
    picture.reset();
    extra = nullptr;
    next();
    EXPECT_EQ(captures > 0, GetParam() == Holding::Calls);
}

TEST_P(Snapshot, TellsGapsFromEveryColour) {
    const LogCapture quiet;
    SurfaceOf<256, 1> swatches(Surface::Zero::Transparent);
    for (const int colors : {0, 1, 2, 3, 255, 256}) {
        for (int i = 0; i < colors; ++i) swatches.setPixel(i, 0, static_cast<Color>(255 - i));
        for (const bool hasGround : {false, true, false}) {
            ++key;
            show([&](Renderer& r) {
                r.clear(Color::Red);
                snapshot->draw(r, key, [&] {
                    if (hasGround) r.clear(Color{255});
                    r.drawSprite(swatches.image(), 0, 0);
                    r.drawSprite(swatches.image(), -128, 1);
                    if (colors == 256) r.drawPixel(0, 2, Color{0});
                });
            });
        }
    }
}

TEST_P(Snapshot, MayBeDrawnTwiceInAFrame) {
    for (int frame = 0; frame < 3; ++frame) {
        show([&](Renderer& r) {
            for (const int half : {0, 1}) {
                r.setClip({0, half * 120, 240, 120});
                r.setCamera({half * frame, 0});
                snapshot->draw(r, [&] { drawRoom(r); });
            }
        });
    }
}

TEST_P(Snapshot, LeavesWhatIsUnderItsGaps) {
    for (const Color under : {Color::Red, Color::Green}) {
        show([&](Renderer& r) {
            r.clear(under);
            snapshot->draw(r, [&] {
                r.drawSprite(kFlag, 0, 0);
                r.drawPixel(2, 1, Color::Black);
            });
        });
    }
    EXPECT_TRUE(shows("123b\n4b.b"));
}

TEST_P(Snapshot, ServesAFrameThatOverflowsTheList) {
    Rig small(Settings().withSlots(8));
    const LogCapture quiet;
    for (const int heroes : {30, 30, 1, 30}) {
        small.show([&](Renderer& r) {
            snapshot->draw(r, [&] { drawRoom(r); });
            for (int i = 0; i < heroes; ++i) r.drawSprite(kHero, i * 7, i * 7);
        });
    }
}

TEST(SnapshotOnATurnedScreen, LosesAnImageThatLayBeyondTheNewEdge) {
    for (const bool startsWide : {false, true}) {
        Rig rig(RigSettings().on(panels::st7789_135x240,
                                 startsWide ? Rotation::Quarter : Rotation::None));
        const StaticLayerSnapshotOf<4> snapshot;
        std::optional<ImageBufferOf<8, 8, 4>> lamp(std::in_place);
        lamp->fill(solid(3));
        rig.show([&](Renderer& r) {
            snapshot.draw(r,
                          [&] { r.drawSprite(lamp->sheet()[0], r.width() - 8, r.height() - 8); });
        });
        const Rotation turned = startsWide ? Rotation::None : Rotation::Quarter;
        rig.panel().setView(turned);
        rig.display().setRotation(turned);
        const auto drawNoSnapshot = [](Renderer& r) { r.clear(Color::Red); };
        rig.show(drawNoSnapshot);
        lamp.reset();
        EXPECT_FALSE(snapshot.isValid());
        EXPECT_FALSE(rig.screen().hasPendingChanges());
        EXPECT_EQ(rig.show(drawNoSnapshot).bytes, 0U);
    }
}

}  // namespace
}  // namespace daub::test

// Cost follows change: what each kind of change may put on the bus.
#include <gtest/gtest.h>

#include <vector>

#include "daub/base/text.h"
#include "daub/render/surface.h"
#include "render/art.h"
#include "support/rig.h"

namespace daub::test {
namespace {

constexpr unsigned kWindowBytes = 11;
constexpr unsigned kWholeScreenBytes = 240 * 240 * 2 + kWindowBytes;

class Cost : public testing::Test, public Rig {};

TEST_F(Cost, AnUnchangedFrameSendsAndPaintsNothing) {
    const auto draw = [](Renderer& r) {
        r.drawTileMap(kMeadow);
        r.drawSprite(kHero, 10, 10, {}, {30});
        r.drawText("Score", 4, 4, Color::White);
        r.drawCircle({90, 90}, 50, Color::Red);
    };
    show(draw);
    const RenderStats stats = show(draw);
    EXPECT_EQ(stats.bytes, 0U);
    EXPECT_EQ(stats.damagedPixels, 0);
    EXPECT_EQ(stats.drawCalls, 4);
    EXPECT_FALSE(stats.millisecondsToAnimate);
}

TEST_F(Cost, AClipThatIsResetLeavesNoTrace) {
    show([](Renderer& r) { r.clear(Color::Red); });
    const RenderStats stats = show([](Renderer& r) {
        r.setClip({10, 10, 20, 20});
        r.resetClip();
        r.clear(Color::Red);
    });
    EXPECT_EQ(stats.bytes, 0U);
}

TEST_F(Cost, OneChangedDigitSendsOneGlyph) {
    show([](Renderer& r) { r.drawText("Score 001200 Lives 3", 10, 20, Color::White); });
    show([](Renderer& r) { r.drawText("Score 001300 Lives 3", 10, 20, Color::White); });
    EXPECT_TRUE(sentOnly({{10 + 9 * 6, 20, 6, Font().lineHeight()}}));
}

TEST_F(Cost, AMovedOutlineSendsOnlyItsEdges) {
    show([](Renderer& r) { r.drawRect(10, 10, 200, 200, Color::White); });
    const RenderStats stats = show([](Renderer& r) { r.drawRect(11, 10, 200, 200, Color::White); });
    EXPECT_LT(stats.sentPixels, 2 * 800);
}

TEST_F(Cost, AMapAtAnyRowOfAnotherStaysInsideItsCells) {
    ImageBufferOf<4, 4, 8> tile;
    tile.fill([](int x, int y) { return 20 + x + 4 * y; });
    TileGridOf<2, 2> grid({tile.sheet()});
    for (int i = 0; i < 4; ++i) grid.set(i % 2, i / 2, 1);
    for (int y = 40; y < 80; y += 9) {
        show([&](Renderer& r) {
            r.drawTileMap(kMeadow);
            r.drawTileMap(grid, 40, y);
        });
    }
    EXPECT_TRUE(sentOnly({{40, 67, 8, 17}}));
}

TEST_F(Cost, AnEditSendsOnlyItsCell) {
    TileGridOf<30, 30> grid({kTiles});
    strew(grid);
    PatchedTileMapOf<4> patched(kMeadow);
    const auto draw = [&](Renderer& r) {
        r.drawTileMap(patched);
        r.drawTileMap(grid, 120, 0);
    };
    show(draw);
    grid.set(3, 7, 5);
    EXPECT_LE(show(draw).bytes, 128 + kWindowBytes);
    ASSERT_TRUE(patched.hide(2, 9));
    EXPECT_LE(show(draw).bytes, 128 + kWindowBytes);
    grid.set(3, 7, 5);
    EXPECT_EQ(show(draw).bytes, 0U);
}

TEST_F(Cost, ABulkAssignSendsOnlyTheCellsThatDiffer) {
    TileGridOf<30, 30> grid({kTiles});
    std::vector<std::uint8_t> cells(900, 1);
    const auto draw = [&](Renderer& r) { r.drawTileMap(grid); };
    ASSERT_TRUE(grid.assign(cells));
    show(draw);
    cells[0] = cells[31 * 15] = cells[899] = 2;
    ASSERT_TRUE(grid.assign(cells));
    show(draw);
    EXPECT_TRUE(sentOnly({{0, 0, 8, 8}, {120, 120, 8, 8}, {232, 232, 8, 8}}));
}

/// The tiles end where their block on the heap does, so the sanitizer sees a read past them.
template <class Tile, TileGrid::Holds Kind>
void assignEachCellInTurn() {
    constexpr int kCells = 23;
    Rig rig(RigSettings().on(host::panelOfSize({kCells * 8, 8})));
    TileGridOf<kCells, 1, Kind> grid({kTiles});
    const auto draw = [&](Renderer& r) { r.drawTileMap(grid); };
    for (int skip = 0; skip < 4; ++skip) {
        std::vector<Tile> block(skip + kCells, 1);
        const Span<Tile> tiles(block.data() + skip, kCells);
        ASSERT_TRUE(grid.assign(tiles));
        rig.show(draw);
        for (int i = 0; i < kCells; ++i) {
            tiles[i] = 2;
            ASSERT_TRUE(grid.assign(tiles));
            rig.show(draw);
            ASSERT_TRUE(rig.sentOnly({{i * 8, 0, 8, 8}})) << "cell " << i << " after " << skip;
        }
    }
}

TEST(BulkAssign, FindsOneChangeAnywhereAtAnyAlignment) {
    assignEachCellInTurn<std::uint8_t, TileGrid::Holds::Tile8>();
    assignEachCellInTurn<std::uint16_t, TileGrid::Holds::Tile16>();
}

TEST_F(Cost, AnimationSendsOnlyAnimatedCellsAndOnlyAtItsSteps) {
    static constexpr std::array<TileStep, 3> kSteps = {{{5, 5, 100}, {5, 6, 50}, {5, 6, 30}}};
    TileGridOf<30, 30> grid({kTiles, constant<kSteps>});
    strew(grid);
    grid.set(2, 2, 5);
    grid.set(20, 25, 5);
    const auto showAt = [&](std::uint32_t time) {
        return show([&](Renderer& r) {
            r.setTime(time);
            r.drawTileMap(grid);
        });
    };
    EXPECT_EQ(showAt(0).millisecondsToAnimate, 100U);
    EXPECT_EQ(showAt(99).bytes, 0U);
    EXPECT_EQ(showAt(99).millisecondsToAnimate, 1U);
    showAt(100);
    EXPECT_TRUE(sentOnly({{16, 16, 8, 8}, {160, 200, 8, 8}}));
    EXPECT_EQ(showAt(150).bytes, 0U) << "this step shows the same picture";
    EXPECT_GT(showAt(180).bytes, 0U);
    EXPECT_EQ(showAt(360).bytes, 0U) << "a whole loop later";
    EXPECT_EQ(showAt(UINT32_MAX - 1).millisecondsToAnimate, 2U) << "the clock wraps round";
}

TEST_F(Cost, CyclingABankRepaintsOnlyWhatUsesIt) {
    const auto draw = [](Renderer& r) {
        r.drawTileMap(kMeadow);
        r.drawSprite(kHero, 32, 32, SpriteStyle().inBank(3));
        r.drawSprite(kHero, 100, 100, SpriteStyle().inBank(4));
        r.fillRect(200, 200, 8, 8, bankColor(3, 2));
    };
    show(draw);
    palette().cycle(bankColor(3, 1), 15);
    EXPECT_LT(show(draw).damagedPixels, 1000);
    EXPECT_TRUE(sentOnly({{32, 32, 16, 24}, {200, 200, 8, 8}}));
    palette().cycle(bankColor(9, 0), 16);
    EXPECT_EQ(show(draw).bytes, 0U);
    palette().set(Color{1}, palette()[Color{1}]);
    EXPECT_FALSE(screen().hasPendingChanges());
}

TEST_F(Cost, CyclingABankOfOneCellRepaintsOnlyThatCell) {
    TileGridOf<30, 30, TileGrid::Holds::Tile16AndLook> grid({kTiles});
    strew(grid);
    grid.set(4, 5, Cell{1, cellLook(7)});
    const auto draw = [&](Renderer& r) { r.drawTileMap(grid); };
    show(draw);
    palette().cycle(bankColor(7, 1), 15);
    show(draw);
    EXPECT_TRUE(sentOnly({{32, 40, 8, 8}}));
}

TEST_F(Cost, ChangesOffTheScreenOrOutsideTheClipSendNothing) {
    TileGridOf<60, 60> grid({kTiles});
    for (int frame = 0; frame < 4; ++frame) {
        grid.set(5, 5, frame);
        grid.set(59, 20, frame);
        const RenderStats stats = show([&](Renderer& r) {
            r.setCamera({100, 100});
            r.drawTileMap(grid);
            r.drawSprite(kHero, 84 - frame, 150);
            r.drawText(Text<>(frame), 340, 150, Color::White);
            r.setClip({0, 0, 50, 50});
            r.fillCircle({200, 200}, frame, Color::Red);
        });
        EXPECT_EQ(stats.bytes == 0, frame > 0);
        EXPECT_EQ(stats.drawCalls, 1);
    }
}

TEST(CostOfAMap, DoesNotDependOnItsSize) {
    const auto play = [](int side) {
        std::vector<std::uint32_t> memory(TileGrid::wordsFor({side, side}));
        TileGrid grid(memory, {side, side}, {kTiles});
        strew(grid);
        Rig rig;
        std::vector<std::array<int, 3>> costs;
        for (int frame = 0; frame < 4; ++frame) {
            grid.set(frame, 9, 5);
            const RenderStats stats = rig.show([&](Renderer& r) {
                r.drawTileMap(grid);
                r.drawSprite(kHero, 50 + frame, 50);
            });
            costs.push_back({stats.slots, stats.damagedPixels, stats.sentPixels});
        }
        return costs;
    };
    EXPECT_EQ(play(1024), play(30));
}

TEST_F(Cost, AScrolledSparseLayerPaintsOnlyAroundItsTiles) {
    TileGridOf<40, 30> clouds({kTiles});
    clouds.set(5, 5, 1);
    clouds.set(25, 20, 1);
    show([&](Renderer& r) { r.drawTileMap(clouds); });
    EXPECT_LT(show([&](Renderer& r) { r.drawTileMap(clouds, -2, 0); }).damagedPixels, 1000);
}

TEST_F(Cost, ADotOrAPixelOfASurfaceSendsOnlyItself) {
    PointBatchOf<100> stars;
    for (int i = 0; i < 100; ++i) stars.set(i, {i * 2, noise(i, 0) % 240}, Color::White);
    SurfaceOf<100, 100> surface;
    const auto draw = [&](Renderer& r) {
        r.drawSprite(surface.image(), 20, 20, Flip::X);
        r.drawPoints(stars);
    };
    show(draw);
    stars.set(7, {230, 9}, Color::Red);
    EXPECT_EQ(show(draw).sentPixels, 2);
    surface.setPixel(0, 50, Color::Red);
    show(draw);
    EXPECT_TRUE(sentOnly({{119, 70, 1, 1}}));
}

TEST_F(Cost, CallsInsertedOrRemovedAnywhereLeaveTheRestAlone) {
    for (const int burst : {1, 3, 12, 40}) {
        for (const int place : {0, 50, 100}) {
            const auto scene = [&](int extras) {
                return [=](Renderer& r) {
                    for (int i = 0; i <= 100; ++i) {
                        for (int extra = 0; i == place && extra < extras; ++extra) {
                            r.drawSprite(kTiles[1], extra * 2, 224);
                        }
                        if (i < 100) r.drawSprite(kTiles[0], i % 10 * 24, i / 10 * 20);
                    }
                };
            };
            show(scene(0));
            for (const int extras : {burst, 0}) {
                SCOPED_TRACE(testing::Message() << burst << " at " << place << ", now " << extras);
                // The diff looks four calls ahead at first, and loses a few while it looks further.
                const int lost = burst <= 4 ? 0 : burst / 2;
                EXPECT_LE(show(scene(extras)).damagedPixels, (6 + burst * 2 + lost * 8) * 8);
            }
        }
    }
}

TEST(CostOfAFrame, IsNeverMuchMoreThanOneWholeWindow) {
    for (const int microseconds : {1, 5, 20}) {
        Rig rig(RigSettings().withCommandMicroseconds(microseconds));
        rig.show([](Renderer& r) { r.clear(Color::Red); });
        rig.show([](Renderer& r) { r.clear(Color::Black); });
        const auto whole = rig.busNanoseconds();
        for (const int gap : {2, 5, 17, 40, 64}) {
            for (const int side : {1, gap / 2, gap - 1}) {
                SurfaceOf<240, 240> surface;
                const auto draw = [&](Renderer& r) { r.drawSprite(surface.image(), 0, 0); };
                rig.show(draw);
                for (int i = 0; i < 240 * 240; ++i) {
                    const Point at = {i % 240, i / 240};
                    if ((at.x + at.y * 3) % gap < side) surface.setPixel(at.x, at.y, Color::White);
                }
                rig.show(draw);
                EXPECT_LE(rig.busNanoseconds(), whole + whole / 50)
                    << side << " of " << gap << " at " << microseconds << " us";
            }
        }
    }
}

/// A meadow that moves by `speed` a frame, behind a hero and under a bar that stay put.
struct Runner {
    Point speed;
    Rect bar;
    int frame = 0;

    RenderStats showNext(Rig& rig) {
        ++frame;
        return rig.show([&](Renderer& r) {
            r.setCamera({speed.x * frame, speed.y * frame});
            r.drawTileMap(kMeadow);
            r.setCamera({});
            r.drawSprite(kHero, 100, 100);
            r.fillRect(bar, Color::Navy);
            r.setClip(bar);
            r.drawTileMap(kMeadow, 3, 3);
        });
    }
    unsigned settledBytes(Rig& rig) {
        for (int i = 0; i < 4; ++i) showNext(rig);
        return showNext(rig).bytes;
    }
};

TEST(HardwareScroll, IsOffByDefault) {
    Rig rig;
    EXPECT_GT((Runner{{0, 2}, {}}.settledBytes(rig)), kWholeScreenBytes * 9 / 10);
    EXPECT_FALSE(rig.hasScrolled());
}

TEST(HardwareScroll, SendsLittleMoreThanTheNewLines) {
    Rig rig(RigSettings().scrolling());
    EXPECT_LT((Runner{{0, 2}, {}}.settledBytes(rig)), (2 * 240 + 16 * 26) * 2 + 200U);
}

TEST(HardwareScroll, LeavesABarAtEitherEndAlone) {
    for (const Rect& bar : {Rect{0, 0, 240, 24}, Rect{0, 210, 240, 30}}) {
        Rig rig(RigSettings().scrolling());
        EXPECT_LT((Runner{{0, -3}, bar}.settledBytes(rig)), (3 * 240 + 16 * 27) * 2 + 200U)
            << bar.y;
    }
}

TEST(HardwareScroll, KeepsToOneLayerAlthoughSlowerOnesMoveInOnlySomeFrames) {
    Rig rig(RigSettings().scrolling());
    for (int frame = 0; frame < 24; ++frame) {
        const RenderStats stats = rig.show([&](Renderer& r) {
            r.setCamera({0, frame / 3});
            r.setClip({0, 0, 40, 240});
            r.drawTileMap(kMeadow);
            r.setCamera({0, frame * 2});
            r.setClip({40, 0, 200, 240});
            r.drawTileMap(kMeadow);
        });
        EXPECT_TRUE(frame == 0 || stats.sentPixels < 50 * 240) << frame;
    }
}

TEST(HardwareScroll, DotsThatMoveDoNotCostWhatLiesBetweenThem) {
    Rig rig(RigSettings().scrolling());
    PointBatchOf<2> dots;
    for (int frame = 0; frame < 4; ++frame) {
        dots.set(0, {5 + frame, 100}, Color::White);
        dots.set(1, {230 - frame, 100}, Color::White);
        const RenderStats stats = rig.show([&](Renderer& r) {
            r.setCamera({0, frame * 2});
            r.drawTileMap(kMeadow);
            r.drawPoints(dots);
        });
        EXPECT_TRUE(frame == 0 || stats.sentPixels <= 2 * 240 + 2 * 20) << stats.sentPixels;
    }
}

TEST(HardwareScroll, IsNotUsedWhereItWouldCostMore) {
    // One small thing moves in the world, and a detailed picture is fixed over most of the screen.
    const auto play = [](Rig& rig) {
        unsigned bytes = 0;
        for (int frame = 0; frame < 8; ++frame) {
            bytes += rig.show([&](Renderer& r) {
                            r.setCamera({0, frame * 2});
                            r.drawTileMap(kMeadow);
                            r.setCamera({});
                            r.setClip({0, 0, 220, 240});
                            r.drawTileMap(kMeadow);
                        })
                         .bytes;
        }
        return bytes;
    };
    Rig plain;
    Rig scrolling(RigSettings().scrolling());
    EXPECT_LE(play(scrolling), play(plain) + 20);
}

TEST(TwelveBitColor, SendsAQuarterLess) {
    Rig rig(RigSettings().twelveBit());
    rig.show([](Renderer& r) { r.drawTileMap(kMeadow); });
    EXPECT_LE(rig.show([](Renderer& r) { r.clear(Color::Black); }).bytes,
              240 * 240 * 3 / 2 + kWindowBytes);
}

}  // namespace
}  // namespace daub::test

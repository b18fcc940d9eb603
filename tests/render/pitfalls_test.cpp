// Faults that other libraries' partial updates are known for, each tried through the whole screen.
// `show` compares the glass with painting at once, and the virtual panel refuses what a real one
// would misdraw, a buffer that changes in flight included.
#include <gtest/gtest.h>

#include <functional>
#include <vector>

#include "render/art.h"
#include "support/log_capture.h"
#include "support/rig.h"

namespace daub::test {
namespace {

constexpr std::array<Rotation, 4> kRotations = {Rotation::None, Rotation::Quarter, Rotation::Half,
                                                Rotation::ThreeQuarters};

RigSettings smallPanel(Rotation rotation = Rotation::None) {
    return RigSettings().on(host::panelOfSize({45, 38}), rotation);
}

/// One of everything, each about 12 pixels across.
std::vector<std::function<void(Renderer&, Point)>> drawables() {
    static constexpr std::array<std::uint8_t, 4> kCells = {1, 0, 2, 3};
    static constexpr TileMap kPatch = {{kTiles}, Cells(constant<kCells>, 2)};
    static constexpr Color kInk = Color::Red;
    return {
        [](Renderer& r, Point p) { r.drawPixel(p.x, p.y, kInk); },
        [](Renderer& r, Point p) { r.fillRect(p.x, p.y, 11, 9, kInk); },
        [](Renderer& r, Point p) { r.drawRect(p.x, p.y, 11, 9, kInk); },
        [](Renderer& r, Point p) {
            r.drawLine(p, p + Point{11, -5}, kInk);
        },
        [](Renderer& r, Point p) { r.fillCircle(p, 5, kInk); },
        [](Renderer& r, Point p) { r.drawCircle(p, 5, kInk); },
        [](Renderer& r, Point p) {
            r.fillTriangle(p, p + Point{9, 2}, p + Point{-3, 8}, kInk);
        },
        [](Renderer& r, Point p) {
            r.drawTriangle(p, p + Point{9, 2}, p + Point{-3, 8}, kInk);
        },
        [](Renderer& r, Point p) { r.drawSprite(kTiles[0], p.x, p.y, Flip::XY); },
        [](Renderer& r, Point p) {
            r.drawSprite(kTiles[0], p.x, p.y, {}, {40, 300});
        },
        [](Renderer& r, Point p) { r.drawText("Åg", p.x, p.y, kInk); },
        [](Renderer& r, Point p) { r.drawTileMap(kPatch, p.x, p.y); },
    };
}

TEST(Pitfall, AMoveInAnyDirectionLeavesNoTrail) {
    Rig rig(smallPanel());
    for (const auto& draw : drawables()) {
        for (const int distance : {1, 17}) {
            for (int way = 0; way < 9; ++way) {
                const Point step = {(way % 3 - 1) * distance, (way / 3 - 1) * distance};
                rig.show([&](Renderer& r) { draw(r, {17, 15}); });
                rig.show([&](Renderer& r) { draw(r, Point{17, 15} + step); });
            }
        }
    }
}

TEST(Pitfall, ThingsMayCrossEveryEdgeAndCorner) {
    Rig rig(RigSettings().on(host::panelOfSize({13, 10})));
    for (const auto& draw : drawables()) {
        for (const Point way : {Point{1, 0}, Point{0, 1}, Point{1, 1}, Point{1, -1}}) {
            for (int i = -24; i <= 24; ++i) {
                rig.show([&](Renderer& r) { draw(r, {5 + way.x * i, 4 + way.y * i}); });
            }
        }
    }
}

TEST(Pitfall, AClipMaySweepOverThingsThatStayPut) {
    Rig rig(smallPanel());
    for (const auto& draw : drawables()) {
        for (int edge = 10; edge < 34; ++edge) {
            rig.show([&](Renderer& r) {
                r.setClip({edge - 8, 0, 8, edge});
                draw(r, {17, 15});
            });
        }
    }
}

TEST(Pitfall, AnEditedCellIsFoundUnderEveryFlipAndRotation) {
    constexpr Sheet kOblongs{constant<kNoiseWords<7, 4, 2>>};
    for (const Rotation rotation : kRotations) {
        Rig rig(smallPanel(rotation));
        TileGridOf<5, 8, TileGrid::Holds::Tile16AndLook> grid({kOblongs});
        for (int flip = 0; flip < 8; ++flip) {
            for (const std::uint16_t tile : std::array<std::uint16_t, 3>{1, 2, 0}) {
                grid.set(3, 2, Cell{tile, cellLook(0, static_cast<Flip>(flip))});
                EXPECT_GT(rig.show([&](Renderer& r) { r.drawTileMap(grid, 1, 2); }).bytes, 0U);
            }
        }
    }
}

TEST(Pitfall, EachSettingAloneReachesTheGlassAndThenRests) {
    Rig rig(smallPanel());
    TileMap map = kMeadow;
    SpriteStyle style;
    Point camera = {300, -70};
    Rect clip = {0, 0, 45, 38};
    int opacity = 16;
    bool isSpriteFirst = false;
    Color background = Color::Navy;
    const auto draw = [&](Renderer& r) {
        r.clear(background);
        r.setCamera(camera);
        r.setClip(clip);
        r.setOpacity(opacity);
        if (isSpriteFirst) r.drawSprite(kHero, 310, -65, style);
        r.drawTileMap(map);
        if (!isSpriteFirst) r.drawSprite(kHero, 310, -65, style);
    };
    rig.palette().cycle(bankColor(2, 0), 16);
    const std::vector<std::function<void()>> changes = {
        [&] { style = Flip::X; },
        [&] { style = style.inBank(2); },
        [&] { map.bank = 2; },
        [&] { map.offset.x = 1; },
        [&] { map.parallax.y = 100; },
        [&] { ++camera.x; },
        [&] { clip.width = 40; },
        [&] { background = Color::Brown; },
        [&] { opacity = 15; },
        [&] { isSpriteFirst = true; },
        [&] { rig.palette().set(bankColor(2, 5), Rgb565(0x1234)); },
        [&] { map.wrap = Wrap::X; },
    };
    rig.show(draw);
    for (std::size_t i = 0; i < changes.size(); ++i) {
        changes[i]();
        EXPECT_GT(rig.show(draw).bytes, 0U) << "change " << i;
        EXPECT_EQ(rig.show(draw).bytes, 0U) << "change " << i;
    }
}

TEST(Pitfall, ASpriteOfAnyWidthAndDepthKeepsItsShapeAndColours) {
    Rig rig(RigSettings().on(host::panelOfSize({24, 5})));
    const std::array colors = {Rgb565(0xF800), Rgb565(0x07E0), Rgb565(0x001F), Rgb565(0x1234)};
    rig.palette().set(colors);
    for (const int depth : {1, 2, 4, 8}) {
        const auto entryAt = [=](int x, int y) { return noise(x, y) % std::min(4, 1 << depth); };
        for (int trial = 0; trial < 17 * 4; ++trial) {
            const Rect place = {trial % 4, 1, 1 + trial / 4, 3};
            std::vector<std::uint32_t> memory(imageWords(place.size(), depth));
            ImageBuffer buffer(memory, place.size(), depth);
            buffer.fill(entryAt);
            rig.show([&](Renderer& r) { r.drawSprite(buffer.image(), place.x, place.y); });
            for (int i = 0; i < 24 * 5; ++i) {
                const Point at = {i % 24, i / 24};
                const int entry = place.contains(at) ? entryAt(at.x - place.x, at.y - place.y) : 0;
                ASSERT_EQ(rig.panel().at(at.x, at.y).value(), colors[entry].value())
                    << "depth " << depth << ", width " << place.width << ", x " << place.x;
            }
        }
    }
}

TEST(Pitfall, EveryPanelShowsItsBorderInEveryRotation) {
    for (const Panel* panel : panels::kAll) {
        for (const Rotation rotation : kRotations) {
            SCOPED_TRACE(testing::Message() << panel->name << ", " << static_cast<int>(rotation));
            Rig(RigSettings().on(*panel, rotation)).show([](Renderer& r) {
                r.drawRect(0, 0, r.width(), r.height(), Color::White);
                for (int i = 0; i < 4; ++i) {
                    r.drawPixel(i % 2 * (r.width() - 1), i / 2 * (r.height() - 1),
                                bankColor(0, 8 + i));
                }
            });
        }
    }
}

TEST(Pitfall, NoOldLineIsLeftAfterTurningThePanel) {
    Rig rig(RigSettings().on(panels::st7789_135x240));
    for (int pair = 0; pair < 16; ++pair) {
        for (const auto& step : {std::pair{pair / 4, Color::White}, {pair % 4, Color::Black}}) {
            ASSERT_TRUE(rig.display().setRotation(kRotations[step.first]));
            rig.panel().setView(kRotations[step.first]);
            rig.show([&](Renderer& r) { r.clear(step.second); });
            EXPECT_EQ(rig.screen().size(), rig.panel().size());
        }
    }
}

class Scrolling : public testing::TestWithParam<int> {};

INSTANTIATE_TEST_SUITE_P(InRotation, Scrolling, testing::Range(0, 4));

TEST_P(Scrolling, IsExactForTwoTurnsEachWayBetweenUnequalBars) {
    const Rotation rotation = kRotations[GetParam()];
    const auto along = [&](int line, int across) {
        return detail::isSideways(rotation) ? Point{line, across} : Point{across, line};
    };
    for (const Panel& panel : {panels::st7789_240x240, panels::ili9341_240x320}) {
        Rig rig(RigSettings().on(panel, rotation).scrolling());
        const int lines = panel.glass.height;
        int scrolls = 0;
        for (int frame = -24; frame <= 24; ++frame) {
            rig.show([&](Renderer& r) {
                r.setCamera(along(std::abs(frame) * 27, 0));
                r.drawTileMap(kMeadow);
                r.setCamera({});
                const Point hero = along(100, 60 + frame);
                r.drawSprite(kHero, hero.x, hero.y);
                for (const auto& [first, count] : {std::pair{0, 9}, {lines - 20, 20}}) {
                    const Point corner = along(first, 0);
                    const Point extent = along(count, 240);
                    r.fillRect(corner.x, corner.y, extent.x, extent.y, Color::Navy);
                }
                r.drawText(Text<>(frame), 1, 1, Color::White);
            });
            scrolls += rig.hasScrolled() ? 1 : 0;
        }
        EXPECT_GT(scrolls, 40) << panel.name;
    }
}

TEST_P(Scrolling, CarriesEditsAndPaletteChangesAlong) {
    const Rotation rotation = kRotations[GetParam()];
    Rig rig(RigSettings().on(host::panelOfSize({96, 96}), rotation).scrolling());
    TileGridOf<20, 20> grid({kTiles});
    strew(grid);
    int scrolls = 0;
    for (int frame = 0; frame < 12; ++frame) {
        grid.set(7, 7, 5 + frame % 2);
        if (frame == 8) rig.palette().set(Color{3}, Rgb565(0x1234));
        rig.show([&](Renderer& r) {
            r.setCamera(detail::isSideways(rotation) ? Point{frame * 3, 0} : Point{0, frame * 3});
            r.drawTileMap(grid);
        });
        scrolls += rig.hasScrolled() ? 1 : 0;
    }
    EXPECT_GT(scrolls, 7);
}

TEST(Pitfall, TheSameWindowMayBeSentAgainWithOrWithoutAScrollBetween) {
    Rig rig(smallPanel().scrolling());
    for (int frame = 0; frame < 90; ++frame) {
        rig.show([&](Renderer& r) {
            r.setCamera({0, frame / 3 * 19});
            r.drawTileMap(kMeadow);
            r.onScreen([&] { r.fillRect(8, 8, 8, 8, bankColor(0, frame)); });
        });
    }
}

TEST(Configuration, TooLittleMemoryIsReportedWithTheAmountThatWouldServe) {
    Rig rig;
    const std::size_t needed = Screen::bytesFor({240, 240});
    for (const std::size_t bytes : {std::size_t{0}, needed / 2}) {
        std::vector<std::byte> memory(bytes);
        const LogCapture log;
        Screen screen(rig.display(), memory);
        EXPECT_FALSE(screen.isUsable());
        EXPECT_TRUE(log.contains(std::to_string(needed))) << log.text();
        EXPECT_EQ(screen.present([](Renderer& r) { r.clear(Color::Red); }).bytes, 0U);
    }
}

TEST(Configuration, AScreenWithNoSizeOrNoSlotsIsReported) {
    RigSettings noSize;
    noSize.display.panel.glass = {};
    for (const RigSettings& settings :
         {noSize, RigSettings().withSlots(0), RigSettings().withSlots(-1)}) {
        const LogCapture log;
        Rig rig(settings);
        EXPECT_FALSE(rig.screen().isUsable());
        EXPECT_GT(log.count(LogLevel::Error), 0);
        EXPECT_EQ(rig.screen().present([](Renderer& r) { r.clear(Color::Red); }).bytes, 0U);
    }
}

}  // namespace
}  // namespace daub::test

// What each call looks like on the glass. A picture shows palette entries, with '.' for 0.
#include <gtest/gtest.h>

#include <climits>
#include <cmath>
#include <string>
#include <vector>

#include "daub/graphics/font_builder.h"
#include "daub/render/surface.h"
#include "render/art.h"
#include "support/log_capture.h"
#include "support/rig.h"

namespace daub::test {
namespace {

class Drawing : public testing::Test, public Rig {};

TEST_F(Drawing, RectanglesEndJustBeforeTheirFarEdges) {
    show([](Renderer& r) {
        r.fillRect(1, 1, 3, 2, Color{1});
        r.drawRect(5, 0, 4, 4, Color{2});
        r.drawPixel(10, 2, Color{3});
        r.fillRect(0, 0, 0, 9, Color{4});
        r.drawRect(3, 3, -2, 2, Color{4});
    });
    EXPECT_TRUE(shows(R"(
        .....2222...
        .111.2..2...
        .111.2..2.3.
        .....2222...
        ............)"));
}

TEST_F(Drawing, ALineIncludesBothEndsAndIsTheSameFromEither) {
    const auto* const picture = R"(
        11......2.
        ..111...2.
        .....11..2
        .........2)";
    show([](Renderer& r) {
        r.drawLine({0, 0}, {6, 2}, Color{1});
        r.drawLine({8, 0}, {9, 3}, Color{2});
    });
    EXPECT_TRUE(shows(picture));
    show([](Renderer& r) {
        r.drawLine({6, 2}, {0, 0}, Color{1});
        r.drawLine({9, 3}, {8, 0}, Color{2});
    });
    EXPECT_TRUE(shows(picture));
}

TEST_F(Drawing, CirclesAndTrianglesCoverTheirOutlines) {
    show([](Renderer& r) {
        r.fillCircle({3, 3}, 3, Color{1});
        r.drawCircle({3, 3}, 3, Color{2});
        r.drawCircle({8, 0}, 0, Color{3});
        r.fillCircle({8, 3}, -1, Color{3});
        r.fillTriangle({10, 0}, {16, 6}, {10, 6}, Color{4});
        r.drawTriangle({10, 0}, {16, 6}, {10, 6}, Color{5});
    });
    EXPECT_TRUE(shows(R"(
        ..222...3.5.......
        .21112....55......
        2111112...545.....
        2111112...5445....
        2111112...54445...
        .21112....544445..
        ..222.....5555555.)"));
}

TEST_F(Drawing, SpritesFlipAsInTiled) {
    show([](Renderer& r) {
        for (int flip = 0; flip < 8; ++flip)
            r.drawSprite(kFlag, flip * 4, 0, static_cast<Flip>(flip));
    });
    EXPECT_TRUE(shows(R"(
        123. 321. 4... ..4. 14.. 41.. 3... .3..
        4... ..4. 123. 321. 2... .2.. 2... .2..
        .... .... .... .... 3... .3.. 14.. 41..)"));
}

TEST_F(Drawing, EachDepthTakesItsColoursFromTheRightEntries) {
    for (const auto& [depth, entry] : {std::pair{1, 0x59}, {2, 0x51}, {4, 0x51}, {8, 0x01}}) {
        std::array<std::uint32_t, 2> memory{};
        ImageBuffer dot(memory, {1, 1}, depth);
        dot.fill(solid(1));
        palette().set(static_cast<Color>(entry), Rgb565(0x1234));
        show([&](Renderer& r) {
            r.drawSprite(dot.image(), 0, 0, SpriteStyle().inked(Color{0x59}));
        });
        EXPECT_EQ(panel().at(0, 0), Rgb565(0x1234)) << depth;
        palette().set(static_cast<Color>(entry), Rgb565(0));
    }
}

TEST_F(Drawing, TheClipIgnoresTheCameraAndOpacityFollowsIt) {
    show([](Renderer& r) {
        r.setCamera({101, 200});
        r.scoped([&] {
            r.setClip({1, 0, 4, 4});
            r.setOpacity(8);
            r.clear(Color{1});
        });
        r.drawPixel(107, 200, Color{2});
        r.onScreen([&] { r.drawPixel(6, 3, Color{3}); });
    });
    EXPECT_TRUE(shows(R"(
        .1.1..2
        ..1.1..
        .1.1...
        ..1.1.3)"));
}

/// Digit n is a bar of n pixels, with a gap after it.
struct Bars {
    static constexpr std::array<CodeRange, 1> kRanges = {{{'1', '4'}}};
    static constexpr Rect kCell = {0, 0, 4, 1};
    static constexpr int kLineHeight = 2;
    static constexpr char32_t kFallback = '1';
    static constexpr int advance(char32_t code) { return static_cast<int>(code - '0') + 1; }
    static constexpr bool isInk(char32_t code, int x, int /*y*/) { return x < advance(code) - 1; }
};

TEST_F(Drawing, EachLineOfTextIsAlignedByItself) {
    show([](Renderer& r) {
        const TextStyle style = {fontFromPixels<Bars>};
        r.drawText("12\r\n3", 0, 0, Color{1}, style);
        r.drawText("12\n3", 9, 0, Color{2}, style.centered());
        r.drawText("12\n3", 18, 0, Color{3}, style.rightAligned());
        r.drawText(
            "\xFF"
            "2",
            19, 0, Color{4}, style.scaled(2));
    });
    EXPECT_TRUE(shows(R"(
        1.11...2.22..3.33..44..4444.
        ...................44..4444.
        111....222....333...........)"));
}

TEST_F(Drawing, TextOfAnyLengthShowsThePartThatIsOnTheScreen) {
    const std::string line = std::string(100000, '1') + "23";
    const std::string page = std::string(100000, '\n') + "4";
    show([&](Renderer& r) {
        r.drawText(line, -199998, 0, Color{1}, {fontFromPixels<Bars>});
        r.drawText(page, 0, -199999, Color{2}, {fontFromPixels<Bars>});
        r.drawText(line, 8, 2, Color{3}, TextStyle{fontFromPixels<Bars>}.rightAligned());
        r.drawText(static_cast<const char*>(nullptr), 0, 0, Color{4});
    });
    EXPECT_TRUE(shows(R"(
        1.11.111..
        2222......
        .33.333...)"));
}

TEST_F(Drawing, ALongLineIsNeverPartedInsideACharacter) {
    for (int lead = 0; lead < 4; ++lead) {
        std::string line(lead, '1');
        for (int i = 0; i < 60; ++i) line += "😀";  // which falls back on a bar of one pixel
        show([&](Renderer& r) {
            r.drawText(line + "3", -2 * (lead + 59), 0, Color{1}, {fontFromPixels<Bars>});
        });
        EXPECT_TRUE(shows("1.111....")) << lead;
    }
}

TEST_F(Drawing, TheFarEndOfTheLargestMapIsRight) {
    static constexpr char kArt[] = "1 2";
    constexpr int kLast = Cells::kMaxSide - 1;
    std::vector<std::uint32_t> memory(TileGrid::wordsFor({2, Cells::kMaxSide}));
    TileGrid grid(memory, {2, Cells::kMaxSide}, {sheetFromText<kArt, 1, 1>},
                  Projection::oblique({kMaxSide, kMaxSide}, kMaxSide));
    Rig wide(Settings().on(host::panelOfSize({4000, 2})));
    for (const int tile : {1, 2}) {
        grid.set(1, kLast, tile);
        wide.show([&](Renderer& r) {
            r.setCamera({(kLast + 1) * kMaxSide - 3999, (kLast + 1) * kMaxSide - 2});
            r.drawTileMap(grid);
        });
        EXPECT_TRUE(wide.shows(tile == 1 ? "..\n.1" : "..\n.2", {3998, 0}));
    }
}

TEST_F(Drawing, TallTilesStandOnTheirCellsAndActorsPassBehindThem) {
    static constexpr char kPostArt[] = "11 22\n11 22\n11 22\n11 22";
    static constexpr char kWalkerArt[] = "777\n777\n777";
    static constexpr std::array<std::uint8_t, 9> kCells = {0, 0, 0, 1, 0, 0, 0, 0, 2};
    const TileMap posts = {{sheetFromText<kPostArt, 2, 4>},
                           Cells(constant<kCells>, 3),
                           Projection::orthogonal({2, 2})};
    show([&](Renderer& r) {
        std::array<Actor, 1> actors = {{{imageFromText<kWalkerArt>, {1, 1}}}};
        r.drawAmong(posts, actors);
        actors[0].position = {12, 1};
        r.drawAmong(posts, actors, 9, 0);
    });
    EXPECT_TRUE(shows(R"(
        11.......11....
        1777.....11.777
        177722...11.722
        177722...11.722
        ....22.......22
        ....22.......22)"));
}

// Layers that line up with the strips have a painter of their own.
TEST(Layer, LooksLikeItsTilesDrawnOneByOne) {
    Rig rig(RigSettings().on(host::panelOfSize({64, 48})));
    for (int entry = 0; entry < kPaletteSize; ++entry) {
        rig.palette().set(static_cast<Color>(entry), Rgb565(static_cast<std::uint16_t>(entry)));
    }
    for (int kind = 0; kind < 16; ++kind) {
        const int depth = 1 << kind % 4;
        const Size size = std::array<Size, 4>{{{8, 8}, {16, 16}, {4, 24}, {12, 4}}}[kind / 4];
        std::vector<std::uint32_t> memory(imageWords(size, depth, 4));
        ImageBuffer tiles(memory, size, depth, 4);
        for (int i = 0; i < 4; ++i)
            tiles.fill(i, [=](int x, int y) { return noise(x, y, i) | i % 2; });
        TileGridOf<18, 14> grid({tiles.sheet()});
        strew(grid);
        for (const Point at : {Point{0, 0}, Point{-4, -8}, Point{-5, -3}, Point{8, 8}}) {
            rig.show([&](Renderer& r) { r.drawTileMap(grid, at.x, at.y); },
                     [&](Renderer& r) {
                         for (int i = 0; i < 18 * 14; ++i) {
                             r.drawSprite(tiles.sheet()[strewnTile(i % 18, i / 18) - 1],
                                          at.x + i % 18 * size.width, at.y + i / 18 * size.height);
                         }
                     });
        }
    }
}

TEST(Surface, SaysWhenItLacksMemoryOrIsDrawnOnItself) {
    const LogCapture log;
    std::array<std::uint32_t, 16> memory{};
    Surface starved(memory, {8, 8});
    starved.setPixel(0, 0, Color::Red);
    starved.draw([](Renderer& r) { r.clear(Color::Red); });
    EXPECT_TRUE(log.contains("needs 17")) << log.text();
    EXPECT_EQ(starved.image().size(), Size{});

    SurfaceOf<8, 8> surface;
    surface.draw([&](Renderer& r) { r.drawSprite(surface.image(), 1, 1); });
    EXPECT_TRUE(log.contains("on itself")) << log.text();
}

TEST_F(Drawing, ATileOutOfRangeDrawsNothingAndIsReportedOnce) {
    static constexpr char kArt[] = "1 2";
    TileGridOf<5, 1, TileGrid::Holds::Tile16> grid({sheetFromText<kArt, 1, 1>});
    ASSERT_TRUE(grid.assign(std::array<std::uint16_t, 5>{1, 3, 2, 65535, 0}));
    const LogCapture log;
    for (int y = 5; y >= 0; --y) {
        screen().present([&](Renderer& r) {
            r.clear(Color{9});
            r.drawTileMap(grid, 0, y);
        });
    }
    EXPECT_TRUE(shows("192999"));
    EXPECT_EQ(log.count(), 1) << log.text();
    EXPECT_TRUE(log.contains("tile")) << log.text();
}

TEST_F(Drawing, ASurfaceKeepsWhatWasDrawnOnIt) {
    SurfaceOf<5, 3> surface(Surface::Zero::Transparent);
    surface.draw([](Renderer& r) { r.drawSprite(kFlag, 3, 1); });
    surface.setPixel(0, 0, Color{8});
    surface.setPixel(5, 0, Color{8});
    surface.setPixel(INT_MIN, INT_MAX, Color{8});
    SurfaceOf<2, 2> opaque;
    show([&](Renderer& r) {
        r.clear(Color{9});
        r.drawSprite(surface.image(), 0, 0);
        r.drawSprite(opaque.image(), 6, 0);
    });
    EXPECT_TRUE(shows(R"(
        899999..9
        999129..9
        999499999)"));
}

// Each texel names itself, so a pixel on the glass tells where it was sampled.
TEST(TurnedSprite, IsWithinATexelOfAFloatingPointPainter) {
    constexpr Size kSize = {17, 14};
    constexpr int kSide = 96;
    ImageBufferOf<kSize.width, kSize.height, 8> image;
    image.fill([&](int x, int y) { return 1 + y * kSize.width + x; });
    Dice dice(1);
    int sampled = 0;
    int exact = 0;
    for (int degrees = -360; degrees <= 360; degrees += 3) {
        const Transform transform = {degrees, dice.between(64, 900), dice.between(64, 900)};
        std::array<std::uint32_t, kSide * kSide / 4> quads{};
        const Strip strip = {quads.data(), 0, 0, kSide};
        paintDirectly([&](Renderer& r) { r.drawSprite(image.image(), 40, 41, {}, transform); },
                      {kSide, kSide}, strip, {0, 0, kSide, kSide});
        const double angle = degrees * std::acos(-1.0) / 180;
        for (int i = 0; i < kSide * kSide; ++i) {
            const Point at = {i % kSide, i / kSide};
            const double dx = at.x + 0.5 - (40 + kSize.width / 2.0);
            const double dy = at.y + 0.5 - (41 + kSize.height / 2.0);
            const double u = (dx * std::cos(angle) + dy * std::sin(angle)) * 256 / transform.scaleX;
            const double v = (dy * std::cos(angle) - dx * std::sin(angle)) * 256 / transform.scaleY;
            const Point ideal = {static_cast<int>(std::floor(u + kSize.width / 2.0)),
                                 static_cast<int>(std::floor(v + kSize.height / 2.0))};
            const int texel = strip.at(at.x, at.y) - 1;
            if (texel < 0) {
                ASSERT_FALSE((Rect{1, 1, kSize.width - 2, kSize.height - 2}.contains(ideal)))
                    << "a hole at " << degrees << " degrees";
                continue;
            }
            const Point error = Point{texel % kSize.width, texel / kSize.width} - ideal;
            ASSERT_LE(std::max(std::abs(error.x), std::abs(error.y)), 1) << degrees << " degrees";
            ++sampled;
            exact += error == Point{} ? 1 : 0;
        }
    }
    EXPECT_GT(sampled, 100000);
    EXPECT_GT(exact, sampled / 100 * 98);
}

}  // namespace
}  // namespace daub::test

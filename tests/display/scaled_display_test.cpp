// Where a logical picture lies on a panel of another size, and how it is enlarged.
#include "daub/display/scaled_display.h"

#include <climits>
#include <cmath>

#include "daub/base/random.h"
#include "daub/render/screen.h"
#include "support/glass.h"
#include "support/log_capture.h"

namespace daub::test {
namespace {

/// A logical picture that is sent to a scaled display piece by piece. Its palette has no black.
class Picture {
public:
    Picture(Size panel, Resolution resolution) : glass(panel), display(glass, resolution) {
        for (int i = 0; i < kPaletteSize; ++i) colors_[i] = Rgb565(static_cast<uint16_t>(i + 1));
        pixels_.resize(size().width * size().height);
    }

    Size size() const { return display.info().size; }
    Rect all() const { return {0, 0, size().width, size().height}; }

    /// Sends new noise to each area, from a strip with no byte to spare.
    Delivery send(std::initializer_list<Rect> areas) {
        display.takeContentsLost();
        glass.pixels = glass.windows = 0;
        display.begin();
        display.setColors(colors_);
        for (const Rect& area : areas) {
            const int left = area.x - random_.below(4);
            const int top = area.y - random_.below(3);
            const int pitch = area.bottom() - top;
            std::vector<std::uint32_t> quads((area.right() - left + 3) / 4 * pitch);
            const Strip strip{quads.data(), left, top, pitch};
            for (int y = area.y; y < area.bottom(); ++y) {
                for (int x = area.x; x < area.right(); ++x) {
                    const auto pixel = static_cast<std::uint8_t>(random_.next());
                    strip.at(x, y) = pixels_[y * size().width + x] = pixel;
                }
            }
            display.write(strip, area);
        }
        return display.end();
    }

    /// Compares the glass, and the pointer's mapping, with a plain scaler.
    testing::AssertionResult isShown() const {
        const Rect area = display.viewport().area();
        for (int y = 0; y < glass.info().size.height; ++y) {
            for (int x = 0; x < glass.info().size.width; ++x) {
                const Point under = {
                    static_cast<int>(std::floor((x - area.x + 0.5) * size().width / area.width)),
                    static_cast<int>(std::floor((y - area.y + 0.5) * size().height / area.height))};
                const bool isBar = !all().contains(under);
                const Rgb565 color =
                    isBar ? Rgb565() : colors_[pixels_[under.y * size().width + under.x]];
                if (glass.at({x, y}) != color ||
                    (!isBar && display.viewport().toLogical({x, y}) != under)) {
                    return testing::AssertionFailure() << "wrong at " << x << ", " << y;
                }
            }
        }
        return testing::AssertionSuccess();
    }

    Glass glass;
    ScaledDisplay display;

private:
    ColorTable colors_;
    std::vector<std::uint8_t> pixels_;
    Random random_;
};

TEST(Viewport, PlacesThePictureAsEachScalingSays) {
    const auto areaOf = [](Size logical, Scaling scaling) {
        return Viewport({240, 320}, {logical, scaling}).area();
    };
    EXPECT_EQ(areaOf({128, 128}, Scaling::Fit), (Rect{0, 40, 240, 240}));
    EXPECT_EQ(areaOf({40, 160}, Scaling::Fit), (Rect{80, 0, 80, 320}));
    EXPECT_EQ(areaOf({100, 100}, Scaling::Whole), (Rect{20, 60, 200, 200}));
    EXPECT_EQ(areaOf({100, 100}, Scaling::Stretch), (Rect{0, 0, 240, 320}));
    EXPECT_EQ(areaOf({100, 100}, Scaling::None), (Rect{70, 110, 100, 100}));
    EXPECT_EQ(areaOf({480, 480}, Scaling::None), (Rect{0, 40, 240, 240}));
}

TEST(Viewport, TakesAPointerOnABarToTheNearestPixel) {
    const Viewport viewport({240, 320}, {{128, 128}});
    EXPECT_EQ(viewport.toLogical({120, 3}), (Point{64, 0}));
    EXPECT_EQ(viewport.toLogical({INT_MIN, INT_MAX}), (Point{0, 127}));
}

TEST(ScaledDisplay, MatchesAPlainScalerAtRandomSizes) {
    const LogCapture log;
    for (std::uint32_t seed = 0; seed < 400; ++seed) {
        Random random(seed);
        const Size panel = seed % 20 == 0 ? Size{random.between(1000, 2200), random.between(1, 9)}
                                          : Size{random.between(1, 90), random.between(1, 90)};
        const Size logical = {random.between(1, panel.width + 4),
                              random.between(1, panel.height + 4)};
        Picture picture(panel, {logical, static_cast<Scaling>(random.below(4))});
        const auto anywhere = [&] {
            const Point at = random.pointIn(picture.all());
            return Rect{at.x, at.y, random.between(1, logical.width - at.x),
                        random.between(1, logical.height - at.y)};
        };
        picture.send({picture.all()});
        ASSERT_EQ(picture.glass.pixels, panel.width * panel.height) << "seed " << seed;
        for (int frame = 0; frame < 3; ++frame) {
            picture.send({anywhere(), anywhere()});
            ASSERT_TRUE(picture.isShown()) << "seed " << seed;
        }
    }
}

TEST(ScaledDisplay, ContinuesAWindowAcrossWritesAndCostsWhatItsPricesSay) {
    Picture picture({240, 320}, {{128, 128}});
    picture.send({picture.all()});
    const Delivery delivery = picture.send({{8, 8, 112, 8}, {8, 16, 112, 8}, {8, 24, 112, 16}});
    EXPECT_EQ(picture.glass.windows, 1);
    EXPECT_EQ(delivery.bytes, 2U * 210 * 60);

    const DisplayInfo& info = picture.display.info();
    EXPECT_NEAR(112 * 32 * info.prices.pixel, picture.glass.pixels * 400, 112 * 32);
    EXPECT_EQ(info.prices.window, 17000);
    EXPECT_EQ(info.prices.sharedAxis, 5000);
    EXPECT_EQ(info.scrollAxis, ScrollAxis::None);
}

TEST(ScaledDisplay, PassesOnALossOnceAndFollowsARotation) {
    Picture picture({60, 80}, {{30, 20}});
    picture.send({picture.all()});
    EXPECT_FALSE(picture.display.takeContentsLost());

    picture.glass.reset({80, 60});
    EXPECT_TRUE(picture.display.takeContentsLost());
    EXPECT_FALSE(picture.display.takeContentsLost());
    EXPECT_EQ(picture.display.viewport().area(), (Rect{0, 3, 80, 53}));
    picture.send({picture.all()});
    EXPECT_TRUE(picture.isShown());
}

TEST(ScaledDisplay, RepaintsItsBarsAfterAFailedFrame) {
    Picture picture({60, 80}, {{25, 25}, Scaling::Whole});
    picture.glass.isBroken = true;
    EXPECT_FALSE(picture.send({picture.all()}).isComplete);
    picture.glass.isBroken = false;
    EXPECT_TRUE(picture.send({picture.all()}).isComplete);
    EXPECT_TRUE(picture.isShown());
}

TEST(ScaledDisplay, KeepsItsBarsBlackThroughAFadeAndRepaintsThemWhenForced) {
    Glass glass({60, 80});
    ScaledDisplay display(glass, {{30, 30}});
    ScreenOf<30, 30> screen(display);
    const auto draw = [](Renderer& r) { r.clear(Color::Red); };
    for (const int fade : {100, Palette::kFullFade}) {
        screen.palette().setFade(rgb(0xFFFFFF), fade);
        screen.present(draw);
        EXPECT_EQ(glass.count(screen.palette().shown(Color::Red)), 60 * 60);
        EXPECT_EQ(glass.count(Rgb565()), 60 * 20);
    }
    glass.pixels = 0;
    screen.present(draw);
    EXPECT_EQ(glass.pixels, 0);
    screen.forceFullRedraw();
    screen.present(draw);
    EXPECT_EQ(glass.pixels, 60 * 80);
}

TEST(ScaledDisplay, ReportsAResolutionThatDoesNotSuit) {
    const LogCapture log;
    EXPECT_EQ(Picture({60, 80}, {{0, 5000}}).size(), (Size{60, 80}));
    EXPECT_TRUE(log.contains("0x5000 is ignored"));
    EXPECT_EQ(Picture({60, 80}, {{80, 60}}).size(), (Size{80, 60}));
    EXPECT_TRUE(log.contains("80x60 loses detail on a 60x80 panel; rotate the panel"));
}

}  // namespace
}  // namespace daub::test

// The OLED driver, judged by what a virtual OLED makes of its bytes.
#include "daub/display/oled_display.h"

#include <gtest/gtest.h>

#include "display/canvas.h"
#include "panel/virtual_oled.h"
#include "support/log_capture.h"

namespace daub::test {
namespace {

struct OledRig {
    explicit OledRig(const Oled& model, Rotation rotation = Rotation::None)
        : glass(model, rotation), display(glass, model, rotation), canvas(display.info().size) {
        canvas.colors.fill(Rgb565());
        for (std::size_t i = 1; i < canvas.colors.size(); i += 2) canvas.colors[i] = rgb(0xFFFFFF);
    }

    std::vector<Rect> windowsAfterFlipping(const std::vector<Point>& points) {
        glass.takeTraffic();
        for (const Point p : points) canvas.strip().at(p.x, p.y) ^= 1;
        canvas.repaint(display);
        return glass.takeTraffic().windows;
    }

    host::VirtualOled glass;
    OledDisplay display;
    Canvas canvas;
};

TEST(OledDisplay, ShowsRandomWritesAndFailuresExactlyInEveryRotation) {
    for (const Oled* model : oleds::kAll) {
        for (const Rotation rotation : kRotations) {
            OledRig rig(*model, rotation);
            for (int frame = 0; frame < 60; ++frame) {
                if (rig.canvas.below(3) == 0) rig.glass.failAfter(rig.canvas.below(40));
                const Delivery delivery =
                    rig.display.takeContentsLost()
                        ? rig.canvas.repaint(rig.display)
                        : rig.canvas.send(rig.display, rig.canvas.randomAreas());
                if (!delivery.isComplete) continue;
                ASSERT_EQ(rig.canvas.differenceFrom(rig.glass), "") << model->name << " " << frame;
            }
        }
    }
}

TEST(OledDisplay, SendsOnlyTheRunsOfAPageThatChanged) {
    OledRig rig(oleds::sh1106_128x64);
    rig.canvas.repaint(rig.display);
    EXPECT_EQ(rig.windowsAfterFlipping({}), std::vector<Rect>{});
    EXPECT_EQ(rig.windowsAfterFlipping({{5, 19}, {14, 16}, {127, 23}, {0, 63}}),
              (std::vector<Rect>{{4, 16, 12, 8}, {124, 16, 4, 8}, {0, 56, 4, 8}}));
}

TEST(OledDisplay, LightsAColourThatHasABrightChannel) {
    for (const int hex : {0x800000, 0x008000, 0x000080}) EXPECT_TRUE(isLitOnOled(rgb(hex)));
    EXPECT_FALSE(isLitOnOled(rgb(0x7F7F7F)));
}

TEST(OledDisplay, SleepsThroughFramesAndWakesWithARepaint) {
    OledRig rig(oleds::ssd1306_128x64);
    rig.canvas.repaint(rig.display);
    ASSERT_TRUE(rig.display.sleep());
    EXPECT_EQ(rig.canvas.send(rig.display, {{3, 3, 9, 9}}).bytes, 0U);
    EXPECT_FALSE(rig.glass.isLit());
    rig.display.wake();
    rig.canvas.repaint(rig.display);
    EXPECT_EQ(rig.canvas.differenceFrom(rig.glass), "");
}

TEST(OledDisplay, RefusesAModelThatDoesNotExist) {
    const LogCapture log;
    host::VirtualOled glass(oleds::ssd1306_128x64);
    EXPECT_FALSE(OledDisplay(glass, {"tall", OledController::Ssd1306, 128, 0}).isUsable());
    EXPECT_TRUE(log.contains("`height` must be 32 or 64"));
}

TEST(VirtualOled, ObjectsToTheOtherControllersSetUp) {
    host::VirtualOled glass(oleds::sh1106_128x64);
    OledDisplay display(glass, oleds::ssd1306_128x64);
    Canvas({128, 64}).repaint(display);
    EXPECT_EQ(glass.fault(), "this controller has no command 141");
}

}  // namespace
}  // namespace daub::test

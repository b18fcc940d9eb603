// The other tests trust the virtual panel to object, so each of its objections is provoked here.
#include "panel/virtual_panel.h"

#include <gtest/gtest.h>

#include "daub/display/dcs.h"
#include "daub/display/dcs_display.h"
#include "daub/display/panels.h"
#include "display/canvas.h"

namespace daub::test {
namespace {

using namespace dcs;

/// A panel of 4x4 at 1,2 in a RAM of 7x11 that has shown one frame, with the bus acquired.
struct Started {
    explicit Started(bool needsExactWindows = false)
        : model(modelOf(needsExactWindows)), panel(model) {
        DcsDisplayOf<> display(panel, {model});
        Canvas({4, 4}).repaint(display);
        panel.takeTraffic();
        panel.acquire();
    }
    static Panel modelOf(bool needsExactWindows) {
        Panel model = host::panelOfSize({4, 4});
        model.controller.needsExactWindows = needsExactWindows;
        return model;
    }

    Started& send(std::uint8_t code, const std::vector<std::uint8_t>& parameters = {}) {
        panel.command(code, parameters);
        return *this;
    }
    Started& openTwoPixels() { return send(kCaset, {0, 1, 0, 2}).send(kRaset, {0, 2, 0, 2}); }
    testing::AssertionResult objects(const char* words) {
        panel.release();
        return testing::AssertionResult(panel.fault().find(words) != std::string::npos)
               << "the fault was: " << panel.fault();
    }

    Panel model;
    host::VirtualPanel panel;
};

TEST(VirtualPanel, ObjectsToBadWindowsAndPixels) {
    EXPECT_TRUE(Started().send(kCaset, {0, 3, 0, 2}).objects("do not fit"));
    EXPECT_TRUE(Started().send(kRaset, {0, 3, 0, 11}).objects("do not fit"));
    EXPECT_TRUE(Started().send(kCaset, {0, 0, 0, 2}).send(kRamwr).objects("outside the glass"));
    EXPECT_TRUE(Started().send(kCaset, {0, 1}).objects("too few"));
    EXPECT_TRUE(Started().send(kCaset, {0, 1, 0, 2, 9, 9}).objects("outside a RAMWR"));
    EXPECT_TRUE(Started().send(kRamwr, {1, 2, 3}).objects("inside a pixel"));
    EXPECT_TRUE(Started().openTwoPixels().send(kRamwr, {1, 1, 2, 2, 3, 3}).objects("more pixels"));
    EXPECT_TRUE(Started().send(0xB7).objects("no command"));
}

TEST(VirtualPanel, ObjectsToWrongLooks) {
    EXPECT_TRUE(Started().send(kInvon).objects("inverted"));
    EXPECT_TRUE(Started().send(kMadctl, {kBgr}).objects("red and blue"));
    EXPECT_TRUE(Started().send(kVscrdef, {0, 0, 0, 4, 0, 0}).objects("add up to 4 rows, not 11"));
    EXPECT_TRUE(
        Started().send(kVscrdef, {0, 2, 0, 4, 0, 5}).send(kVscsad, {0, 6}).objects("VSCSAD"));
    EXPECT_TRUE(Started()
                    .send(kVscrdef, {0, 0, 0, 11, 0, 0})
                    .send(kVscsad, {0, 1})
                    .objects("never written"));
}

TEST(VirtualPanel, ObjectsToAHastyOrMissingStart) {
    EXPECT_TRUE(Started().send(kSwreset).send(kSlpout).objects("within 120 ms"));

    Started cut;
    cut.panel.cutPower();
    cut.panel.pause(120);
    EXPECT_TRUE(cut.openTwoPixels().send(kRamwr).objects("not started"));

    Started lit;
    lit.send(kSwreset).panel.pause(120);
    lit.send(kSlpout).panel.pause(120);
    EXPECT_TRUE(lit.send(kDispon).objects("never written"));
}

TEST(VirtualPanel, HoldsAFussyControllerToExactWindows) {
    EXPECT_TRUE(Started(true).send(kCaset, {0, 1, 0, 2}).send(kRamwr).objects("CASET and RASET"));
    EXPECT_TRUE(Started(true).openTwoPixels().send(kRamwr, {1, 1}).objects("filled exactly"));
    EXPECT_TRUE(Started(true).send(0).objects("NOP"));
}

TEST(VirtualPanel, ReadsABufferAtTheLastMoment) {
    Started started;
    std::array<std::uint8_t, 2> pixel = {1, 2};
    started.send(kRamwr).panel.send(pixel);
    pixel[1] = 3;
    EXPECT_TRUE(started.objects("in flight"));
}

TEST(VirtualPanel, ForgetsAWriteOnceDeselected) {
    Started started;
    const std::array<std::uint8_t, 2> pixel = {1, 2};
    started.send(kRamwr).panel.release();
    started.panel.acquire();
    started.panel.send(pixel);
    EXPECT_TRUE(started.objects("outside a RAMWR"));
}

TEST(VirtualPanel, ReportsAWindowWhereScrollingShowsIt) {
    Started started;
    started.send(kVscrdef, {0, 2, 0, 4, 0, 5}).send(kVscsad, {0, 3});
    started.send(kCaset, {0, 1, 0, 1}).send(kRaset, {0, 2, 0, 5}).send(kRamwr, {1, 2, 3, 4});
    started.panel.release();
    EXPECT_EQ(started.panel.takeTraffic().windows, (std::vector<Rect>{{0, 0, 1, 1}, {0, 3, 1, 1}}));
    EXPECT_EQ(started.panel.at(0, 3).value(), 0x0102);
    EXPECT_EQ(started.panel.at(0, 0).value(), 0x0304);
}

}  // namespace
}  // namespace daub::test

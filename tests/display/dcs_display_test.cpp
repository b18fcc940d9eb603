// The colour panel driver, judged by what a virtual panel makes of its bytes.
#include "daub/display/dcs_display.h"

#include <gtest/gtest.h>

#include <map>

#include "daub/display/dcs.h"
#include "daub/display/panels.h"
#include "daub/render/scroller.h"
#include "display/canvas.h"
#include "panel/virtual_panel.h"
#include "support/log_capture.h"

namespace daub::test {
namespace {

using ByteList = std::vector<std::uint8_t>;

/// Keeps the bytes themselves, to check them without the virtual panel's help.
struct TapeBus final : Bus {
    TapeBus() : Bus({}) {}
    void acquire() override { codes.clear(), pixels.clear(); }
    void command(std::uint8_t code, Bytes parameters) override {
        codes.push_back(code);
        last[code].assign(parameters.begin(), parameters.end());
    }
    void send(Bytes data) override { pixels.insert(pixels.end(), data.begin(), data.end()); }
    void pause(int /*milliseconds*/) override {}
    bool release() override { return true; }

    int word(std::uint8_t code, int index) {
        return last[code].at(2 * index) << 8 | last[code].at(2 * index + 1);
    }

    ByteList codes;
    ByteList pixels;
    std::map<std::uint8_t, ByteList> last;
};

struct Rig {
    explicit Rig(const PanelSettings& settings, std::size_t bytes = 0, unsigned seed = 1)
        : panel(settings.panel, settings.rotation),
          memory((bytes == 0 ? DcsDisplay::bytesFor(settings) : bytes) / 4),
          display(panel, settings, memory),
          canvas(settings.pictureSize(), seed) {}

    std::string repaint() {
        canvas.repaint(display);
        return canvas.differenceFrom(panel);
    }

    host::VirtualPanel panel;
    std::vector<std::uint32_t> memory;
    DcsDisplay display;
    Canvas canvas;
};

struct TapeRig {
    explicit TapeRig(const PanelSettings& settings)
        : display(bus, settings), canvas(settings.pictureSize()) {
        canvas.repaint(display);
    }
    ByteList commandsFor(const std::vector<Rect>& areas) {
        canvas.send(display, areas);
        return bus.codes;
    }
    ByteList commandsFor(const ScrollRing& ring) {
        display.begin();
        display.scroll(ring);
        display.end();
        return bus.codes;
    }

    TapeBus bus;
    DcsDisplayOf<> display;
    Canvas canvas;
};

TEST(DcsDisplay, SendsEachFormatInTheDatasheetsByteOrder) {
    const auto wireOf = [](const Panel& panel, const PixelFormat* format) {
        TapeRig rig({panel, Rotation::None, nullptr, format, {4, 1}});
        rig.canvas.colors = {Rgb565(0xF800), Rgb565(0x07E0), Rgb565(0x001F), Rgb565(0x1234)};
        *rig.canvas.strip().quads = 0x03020100;
        rig.canvas.repaint(rig.display);
        return rig.bus.pixels;
    };
    EXPECT_EQ(wireOf(panels::st7789_240x240, nullptr),
              (ByteList{0xF8, 0x00, 0x07, 0xE0, 0x00, 0x1F, 0x12, 0x34}));
    EXPECT_EQ(wireOf(panels::st7789_240x240, &kRgb444),
              (ByteList{0xF0, 0x00, 0xF0, 0x00, 0xF1, 0x4A}));
    EXPECT_EQ(wireOf(panels::ili9488_320x480, nullptr),
              (ByteList{0xFC, 0, 0, 0, 0xFC, 0, 0, 0, 0xFC, 0x10, 0x44, 0xA4}));
}

TEST(DcsDisplay, AddressesEachPanelAsOtherDriversDo) {
    struct Turn {
        int madctl, x, y;
    };
    const std::vector<std::pair<const char*, std::array<Turn, 4>>> table = {
        {"st7735-128x128", {{{0xC8, 2, 3}, {0xA8, 3, 2}, {0x08, 2, 1}, {0x68, 1, 2}}}},
        {"st7735-128x128-tab128", {{{0xC8, 0, 32}, {0xA8, 32, 0}, {0x08, 0, 0}, {0x68, 0, 0}}}},
        {"st7735-128x160", {{{0xC0, 2, 1}, {0xA0, 1, 2}, {0x00, 2, 1}, {0x60, 1, 2}}}},
        {"st7789-240x240", {{{0x00, 0, 0}, {0x60, 0, 0}, {0xC0, 0, 80}, {0xA0, 80, 0}}}},
        {"st7789-135x240", {{{0x00, 52, 40}, {0x60, 40, 53}, {0xC0, 53, 40}, {0xA0, 40, 52}}}},
        {"st7789-170x320", {{{0x00, 35, 0}, {0x60, 0, 35}, {0xC0, 35, 0}, {0xA0, 0, 35}}}},
        {"st7789-240x280", {{{0x00, 0, 20}, {0x60, 20, 0}, {0xC0, 0, 20}, {0xA0, 20, 0}}}},
        {"st7789-240x320", {{{0x00, 0, 0}, {0x60, 0, 0}, {0xC0, 0, 0}, {0xA0, 0, 0}}}},
        {"gc9a01-240x240", {{{0x08, 0, 0}, {0x68, 0, 0}, {0xC8, 0, 0}, {0xA8, 0, 0}}}},
        {"ili9341-240x320", {{{0x48, 0, 0}, {0x28, 0, 0}, {0x88, 0, 0}, {0xE8, 0, 0}}}},
        {"st7796-320x480", {{{0x48, 0, 0}, {0x28, 0, 0}, {0x88, 0, 0}, {0xE8, 0, 0}}}},
        {"ili9488-320x480", {{{0x48, 0, 0}, {0x28, 0, 0}, {0x88, 0, 0}, {0xE8, 0, 0}}}},
    };
    for (const auto& [name, turns] : table) {
        for (std::size_t turn = 0; turn < 4; ++turn) {
            TapeRig rig({*panels::find(name), kRotations[turn], nullptr, nullptr, {4, 4}});
            EXPECT_EQ(rig.bus.last[dcs::kMadctl].at(0), turns[turn].madctl) << name << turn;
            EXPECT_EQ(rig.bus.word(dcs::kCaset, 0), turns[turn].x) << name << turn;
            EXPECT_EQ(rig.bus.word(dcs::kRaset, 0), turns[turn].y) << name << turn;
        }
    }
}

TEST(DcsDisplay, FillsTheGlassOfEveryPresetInEveryRotation) {
    for (const Panel* panel : panels::kAll) {
        for (const Rotation rotation : kRotations) {
            Rig rig({*panel, rotation});
            rig.canvas.repaint(rig.display);
            rig.canvas.send(rig.display, rig.canvas.randomAreas());
            EXPECT_EQ(rig.canvas.differenceFrom(rig.panel), "") << panel->name;
        }
    }
}

TEST(DcsDisplay, LeavesNothingOfOneRotationInAnother) {
    for (const Rotation before : kRotations) {
        for (const Rotation after : kRotations) {
            Rig rig({panels::st7789_135x240, before});
            rig.canvas.repaint(rig.display);
            rig.display.takeContentsLost();
            ASSERT_TRUE(rig.display.setRotation(after));
            EXPECT_TRUE(rig.display.takeContentsLost());
            rig.panel.setView(after);
            rig.canvas = Canvas(rig.display.info().size, 2);
            EXPECT_EQ(rig.repaint(), "");
        }
    }
}

TEST(DcsDisplay, SendsOnlyTheCommandsThatAWindowNeeds) {
    using namespace dcs;
    TapeRig rig({panels::st7789_240x240});
    EXPECT_EQ(rig.commandsFor({{8, 8, 4, 4}}), (ByteList{kCaset, kRaset, kRamwr}));
    EXPECT_EQ(rig.commandsFor({{8, 8, 4, 4}, {8, 8, 4, 2}}), (ByteList{kRamwr, kRamwr}));
    EXPECT_EQ(rig.commandsFor({{8, 10, 4, 4}, {8, 14, 4, 9}}), (ByteList{kRaset, kRamwr}));
    EXPECT_EQ(rig.commandsFor({{20, 10, 3, 1}}), (ByteList{kCaset, kRamwr}));
}

TEST(DcsDisplay, ChargesWhatItsPricesSay) {
    Rig rig({panels::st7789_240x240});
    rig.repaint();
    rig.panel.takeTraffic();
    const Prices prices = rig.display.info().prices;
    const Delivery delivery = rig.canvas.send(rig.display, {{8, 8, 4, 4}, {30, 8, 2, 2}});
    const host::Traffic& traffic = rig.panel.takeTraffic();
    EXPECT_EQ(prices.window, 17200);
    EXPECT_EQ(traffic.nanoseconds, 2 * prices.window - prices.sharedAxis + 20 * prices.pixel);
    EXPECT_EQ(traffic.bytes, delivery.bytes);
    EXPECT_EQ(traffic.windows, (std::vector<Rect>{{8, 8, 4, 4}, {30, 8, 2, 2}}));
    EXPECT_FALSE(traffic.hasChangedEverywhere);
}

TEST(DcsDisplay, ScrollsRowsOfTheRamAndDefinesTheAreaOnce) {
    using namespace dcs;
    TapeRig upright({panels::st7789_240x240, Rotation::None, &kHardwareScroll});
    EXPECT_EQ(upright.commandsFor(ScrollRing{16, 200, 0}), ByteList{});
    EXPECT_EQ(upright.commandsFor(ScrollRing{16, 200, 5}), (ByteList{kVscrdef, kVscsad}));
    EXPECT_EQ(upright.bus.last[kVscrdef], (ByteList{0, 16, 0, 200, 0, 104}));
    EXPECT_EQ(upright.commandsFor(ScrollRing{16, 200, 6}), ByteList{kVscsad});
    EXPECT_EQ(upright.bus.word(kVscsad, 0), 22);

    TapeRig upsideDown({panels::st7789_240x240, Rotation::Half, &kHardwareScroll});
    upsideDown.commandsFor(ScrollRing{16, 200, 5});
    EXPECT_EQ(upsideDown.bus.last[kVscrdef], (ByteList{0, 24, 0, 200, 0, 96}));
    EXPECT_EQ(upsideDown.bus.word(kVscsad, 0), 24 + 195);
}

TEST(DcsDisplay, ScrollsTwoTurnsEachWayInEveryRotation) {
    for (const Panel& model :
         {panels::st7789_240x240, panels::st7735_128x128, panels::st7789_240x280}) {
        for (const Rotation rotation : kRotations) {
            Rig rig({model, rotation, &kHardwareScroll});
            rig.repaint();
            const ScrollAxis axis = rig.display.info().scrollAxis;
            ASSERT_EQ(axis, detail::isSideways(rotation) ? ScrollAxis::X : ScrollAxis::Y);
            ScrollRing ring{9, model.glass.height - 12, 0};
            for (const int step : {3, 4, 3, 4, -2, -5, -4, -4}) {
                ring.offset = (ring.offset + ring.count + step * (ring.count / 7 + 1)) % ring.count;
                rig.display.begin();
                rig.display.scroll(ring);
                rig.display.end();
                ASSERT_EQ(rig.canvas.differenceFrom(rig.panel, axis, ring), "") << model.name;
            }
        }
    }
}

PanelSettings randomSettings(Canvas& dice) {
    PanelSettings settings{host::panelOfSize({1 + dice.below(45), 1 + dice.below(45)})};
    settings.panel.mirrorsColumns = dice.below(2) == 0;
    settings.panel.mirrorsRows = dice.below(2) == 0;
    settings.rotation = kRotations[dice.below(4)];
    settings.scrolling = &kHardwareScroll;
    settings.format = std::array{&kRgb565, &kRgb444, &kRgb666}[dice.below(3)];
    settings.panel.controller.needsExactWindows = dice.below(4) == 0 && settings.format != &kRgb444;
    const Size glass = settings.glassSize();
    if (dice.below(3) == 0) {
        settings.size = {1 + dice.below(glass.width), 1 + dice.below(glass.height)};
    }
    return settings;
}

TEST(DcsDisplay, ShowsRandomWritesScrollsAndFailuresExactly) {
    for (unsigned seed = 1; seed <= 300; ++seed) {
        Canvas dice({1, 1}, seed);
        const PanelSettings settings = randomSettings(dice);
        Rig rig(settings, settings.pixelFormat().tableBytes + 32 + 4 * dice.below(60), seed);
        const DisplayInfo info = rig.display.info();
        const int lines = info.scrollAxis == ScrollAxis::X ? info.size.width : info.size.height;
        ScrollRing ring;
        for (int frame = 0; frame < 25; ++frame) {
            if (dice.below(6) == 0) rig.panel.failAfter(dice.below(80));
            if (dice.below(30) == 0) rig.panel.cutPower(), rig.display.wake();
            const bool isLost = rig.display.takeContentsLost();
            if (isLost) rig.canvas.recolor(), ring.offset = 0;
            rig.display.begin();
            rig.display.setColors(rig.canvas.colors);
            if (isLost) rig.display.scroll(ring);
            for (const Rect& area :
                 isLost ? std::vector{rig.canvas.whole()} : rig.canvas.randomAreas()) {
                if (dice.below(5) == 0) {
                    if (dice.below(2) == 0) ring.first = dice.below(lines), ring.count = 0;
                    if (ring.count == 0) ring.count = 1 + dice.below(lines - ring.first);
                    ring.offset = dice.below(ring.count);
                    rig.display.scroll(ring);
                }
                rig.canvas.scribble(area);
                rig.display.write(rig.canvas.strip(), area);
            }
            const bool isComplete = rig.display.end().isComplete;
            ASSERT_FALSE(rig.panel.isAcquired());
            if (!isComplete) continue;
            ASSERT_EQ(rig.canvas.differenceFrom(rig.panel, info.scrollAxis, ring), "")
                << "seed " << seed << ", frame " << frame;
        }
    }
}

TEST(DcsDisplay, StaysDarkUntilAWholeFrameHasArrived) {
    Rig rig({panels::st7735_128x128});
    EXPECT_EQ(rig.panel.takeTraffic().bytes, 0U);
    rig.panel.failAfter(5000);
    EXPECT_FALSE(rig.canvas.repaint(rig.display).isComplete);
    EXPECT_FALSE(rig.panel.isLit() || rig.panel.isBacklightOn());
    EXPECT_EQ(rig.repaint(), "");
    EXPECT_TRUE(rig.panel.isLit() && rig.panel.isBacklightOn());
}

TEST(DcsDisplay, SleepsThroughFramesAndWakesWithARepaint) {
    Rig rig({panels::st7735_128x128});
    rig.repaint();
    rig.display.takeContentsLost();
    ASSERT_TRUE(rig.display.sleep());
    rig.canvas.send(rig.display, {{1, 1, 5, 5}});
    EXPECT_TRUE(rig.panel.isAsleep());
    EXPECT_FALSE(rig.panel.isBacklightOn() || rig.panel.isAcquired());
    rig.display.wake();
    EXPECT_TRUE(rig.display.takeContentsLost());
    EXPECT_EQ(rig.repaint(), "");
    EXPECT_TRUE(rig.panel.isBacklightOn());
}

TEST(DcsDisplay, RefusesWhatCannotWorkAndSaysWhy) {
    const auto messageFor = [](const PanelSettings& settings, std::size_t words = 512) {
        const LogCapture log;
        host::VirtualPanel panel(panels::st7735_128x128);
        std::vector<std::uint32_t> memory(words);
        DcsDisplay display(panel, settings, memory);
        display.begin();
        EXPECT_FALSE(display.isUsable() || display.end().isComplete || display.sleep());
        EXPECT_EQ(display.info().size, Size{});
        EXPECT_EQ(panel.nanoseconds(), 0);
        return std::string(log.text());
    };
    const auto says = [](const std::string& text, const char* part) {
        return text.find(part) != std::string::npos;
    };
    EXPECT_PRED2(says, messageFor({panels::ili9341_240x320, Rotation::None, nullptr, &kRgb444}),
                 "ili9341-240x320: its controller has no 12-bit colour");
    EXPECT_PRED2(says, messageFor({panels::ili9488_320x480, Rotation::None, nullptr, &kRgb565}),
                 "no 16-bit colour");
    EXPECT_PRED2(says, messageFor({}), "`glass`");
    EXPECT_PRED2(says,
                 messageFor({panels::st7789_240x320, Rotation::None, nullptr, nullptr, {320, 240}}),
                 "`size`");
    EXPECT_PRED2(says, messageFor({panels::st7789_240x320}, 7), "too little memory");
}

TEST(Panels, AreFoundByNameAsPeopleTypeIt) {
    for (const Panel* panel : panels::kAll) EXPECT_EQ(panels::find(panel->name), panel);
    EXPECT_EQ(panels::find("ST7789_240X240"), &panels::st7789_240x240);
    EXPECT_EQ(panels::find("st7789"), nullptr);
}

}  // namespace
}  // namespace daub::test

// A screen, the panel driver and a virtual panel, joined as they are on a board.
#pragma once

#include <gtest/gtest.h>

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string_view>
#include <vector>

#include "daub/display/dcs_display.h"
#include "daub/display/panels.h"
#include "daub/render/screen.h"
#include "panel/virtual_panel.h"

namespace daub::test {

/// Reads as a chain: `RigSettings().scrolling().withSlots(20)`.
struct RigSettings {
    PanelSettings display = {panels::st7789_240x240};
    BusPrices prices;
    int slots = Screen::kDefaultSlots;

    RigSettings on(const Panel& panel, Rotation rotation = Rotation::None) const;
    RigSettings scrolling() const;
    RigSettings twelveBit() const;
    RigSettings withSlots(int count) const;
    RigSettings withCommandMicroseconds(int microseconds) const;
};

class Rig : private SendObserver {
public:
    using Settings = RigSettings;

    Rig() : Rig(Settings()) {}
    explicit Rig(const Settings& settings);
    virtual ~Rig() = default;

    Screen& screen() { return *screen_; }
    Palette& palette() { return screen_->palette(); }
    DcsDisplay& display() { return display_; }
    host::VirtualPanel& panel() { return panel_; }

    /// Presents a frame, and fails the test unless the glass then shows what painting `draw` at
    /// once gives. That runs `draw` once more.
    RenderStats show(DrawFunction draw) { return show(draw, draw); }
    RenderStats show(DrawFunction draw, DrawFunction expected);

    /// Whether the glass shows this picture with its top left corner there. A hexadecimal digit is
    /// a palette entry and '.' is entry 0; spaces and empty lines are ignored.
    testing::AssertionResult shows(std::string_view picture, Point corner = {});

    // These tell of the last frame that was given to `show`.
    /// Whether it sent something, and nothing outside these areas.
    testing::AssertionResult sentOnly(std::initializer_list<Rect> areas) const;
    std::int64_t busNanoseconds() const { return busNanoseconds_; }
    bool hasScrolled() const { return hasScrolled_; }

private:
    void onSend(const Rect& area) override { sent_.push_back(area); }
    void expectGlass(DrawFunction expected);

    host::VirtualPanel panel_;
    DcsDisplayOf<1536> display_;
    std::vector<std::byte> memory_;
    std::optional<Screen> screen_;
    std::vector<Rect> sent_;
    std::int64_t busNanoseconds_ = 0;
    bool hasScrolled_ = false;
};

}  // namespace daub::test

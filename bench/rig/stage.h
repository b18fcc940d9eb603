// The one configuration that every scene runs in: a 240x320 ST7789 with the scene at its origin,
// under the driver and a screen with their default capacities.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "daub/display/dcs_display.h"
#include "daub/display/scaled_display.h"
#include "rig/trial.h"

namespace daub::bench {

struct Options {
    std::uint32_t seed = 1;
    BusPrices prices;
    bool hardwareScroll = false;
    int colorBits = 16;

    /// From the words SEED COMMAND_NANOSECONDS HARDWARE_SCROLL COLOR_BITS, as the report passes
    /// them.
    static Options parse(char** words);
    static constexpr int kWords = 4;

    PanelSettings panelFor(Size size) const;
};

/// The panel's driver, with buffers of the default size.
class Driver {
public:
    Driver(Bus& bus, const PanelSettings& settings)
        : memory_(DcsDisplay::bytesFor(settings) / sizeof(std::uint32_t)),
          display_(bus, settings, memory_) {}

    Display& display() { return display_; }
    std::size_t ramBytes() const {
        return sizeof display_ + memory_.size() * sizeof(std::uint32_t);
    }

private:
    struct FinalDisplay final : DcsDisplay {
        using DcsDisplay::DcsDisplay;
    };

    std::vector<std::uint32_t> memory_;
    FinalDisplay display_;
};

class Stage {
public:
    Stage(const Entry& entry, const PanelSettings& settings, Bus& bus);

    Screen& screen() { return *screen_; }

    /// The counted part of a frame.
    const RenderStats& present(Trial& trial) {
        trial.edit(*screen_);
        return screen_->present([&trial](Renderer& r) { trial.draw(r); });
    }

    std::size_t screenBytes() const { return sizeof(Screen) + screenMemory_.size(); }
    std::size_t driverBytes() const;

private:
    struct FinalScreen final : Screen {
        using Screen::Screen;
    };

    Driver driver_;
    std::optional<ScaledDisplay> scaled_;
    std::vector<std::byte> screenMemory_;
    std::optional<FinalScreen> screen_;
};

}  // namespace daub::bench

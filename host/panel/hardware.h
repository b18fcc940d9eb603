// A board's own display driver, wired to virtual glass.
#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "daub/display/dcs_display.h"
#include "daub/engine/platform.h"
#include "panel/virtual_oled.h"
#include "panel/virtual_panel.h"

namespace daub::host {

class Hardware {
public:
    /// With an `oled`, `settings` gives only the rotation.
    explicit Hardware(const PanelSettings& settings, const Oled* oled = nullptr) {
        if (oled != nullptr) {
            oledDriver_.emplace(oled_.emplace(*oled, settings.rotation), *oled, settings.rotation);
            return;
        }
        panel_.emplace(settings.panel, settings.rotation,
                       BusPrices::spi(settings.panel.spiHertz, BusPrices().command));
        memory_.resize(DcsDisplay::bytesFor(settings) / sizeof(std::uint32_t));
        panelDriver_.emplace(*panel_, settings, memory_);
    }

    VirtualBus& glass() { return oled_ ? static_cast<VirtualBus&>(*oled_) : *panel_; }
    Display& driver() { return oled_ ? static_cast<Display&>(*oledDriver_) : *panelDriver_; }

    /// How long the bus has been busy since the last call. Virtual glass takes no time, so whoever
    /// keeps the clock adds this to it, and a game gets the frame rate that this bus allows.
    Microseconds takeBusTime() {
        const auto total = static_cast<Microseconds>(glass().nanoseconds() / 1000);
        return total - std::exchange(busTimeTaken_, total);
    }

private:
    struct PanelDriver final : DcsDisplay {
        using DcsDisplay::DcsDisplay;
    };

    std::optional<VirtualPanel> panel_;
    std::vector<std::uint32_t> memory_;
    std::optional<PanelDriver> panelDriver_;

    std::optional<VirtualOled> oled_;
    std::optional<OledDisplay> oledDriver_;

    Microseconds busTimeTaken_ = 0;
};

}  // namespace daub::host

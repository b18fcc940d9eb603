#include "rig/stage.h"

#include <cstdlib>

#include "daub/display/panels.h"

namespace daub::bench {

Options Options::parse(char** words) {
    Options options;
    options.seed = static_cast<std::uint32_t>(std::strtoul(words[0], nullptr, 10));
    options.prices.command = std::atoi(words[1]);
    options.hardwareScroll = std::atoi(words[2]) != 0;
    options.colorBits = std::atoi(words[3]);
    return options;
}

PanelSettings Options::panelFor(Size size) const {
    PanelSettings settings{panels::st7789_240x320};
    if (size.width > settings.panel.glass.width) settings.rotation = Rotation::Quarter;
    if (hardwareScroll) settings.scrolling = &kHardwareScroll;
    if (colorBits == 12) settings.format = &kRgb444;
    settings.size = size;
    return settings;
}

Stage::Stage(const Entry& entry, const PanelSettings& settings, Bus& bus) : driver_(bus, settings) {
    Display* display = &driver_.display();
    if (entry.logicalSize != Size{}) {
        display = &scaled_.emplace(*display, Resolution{entry.logicalSize, Scaling::Fit});
    }
    screenMemory_.resize(Screen::bytesFor(display->info().size, entry.slots));
    screen_.emplace(*display, screenMemory_, entry.slots);
}

std::size_t Stage::driverBytes() const {
    return driver_.ramBytes() + (scaled_ ? sizeof(ScaledDisplay) : 0);
}

}  // namespace daub::bench

// A 240x240 ST7789 on a bus that leads nowhere, so that no port is counted.
#pragma once

#include "daub/display/dcs_display.h"
#include "daub/display/panels.h"

namespace budget {

class NoBus final : public daub::Bus {
public:
    NoBus() : Bus({}) {}

    void acquire() override {}
    void command(std::uint8_t /*code*/, daub::Bytes /*parameters*/) override {}
    void send(daub::Bytes /*data*/) override {}
    void pause(int /*milliseconds*/) override {}
    bool release() override { return true; }
};

inline daub::Display& display() {
    static NoBus bus;
    static daub::DcsDisplayOf<> panel(bus, daub::PanelSettings{daub::panels::st7789_240x240});
    return panel;
}

}  // namespace budget

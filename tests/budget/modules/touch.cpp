// Budget: Touch: XPT2046, gestures and pad
// Symbols: TouchScreen|TouchPad|Xpt2046
#include <daub.h>

#include "../program.h"

namespace {
struct Wires final : daub::TouchSpi {
    bool exchange(daub::Span<std::uint8_t> bytes) override {
        for (std::uint8_t& byte : bytes) byte = 0;
        budget::keep(bytes);
        return true;
    }
} wires;
daub::Xpt2046 chip(wires);
daub::TouchScreen touch(chip);
daub::Gestures gestures;
daub::TouchPad pad;
}  // namespace

void budget::update(daub::Tick& tick) {
    daub::RawInput input;
    touch.read(input, {daub::panels::st7789_240x240});
    tick.attach(pad);
    gestures.update(tick.input);
    keep(gestures);
}

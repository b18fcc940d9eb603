#include "daub/display/oled_display.h"

#include "daub/base/log.h"

namespace daub {
namespace {

constexpr std::uint8_t kOff = 0xAE;
constexpr std::uint8_t kOn = 0xAF;
constexpr int kSetPage = 0xB0;
constexpr int kSetColumnHigh = 0x10;
constexpr int kRunCommandBytes = 3;

// The price of writing to the copy of the RAM. That copy finds what really changed, so the renderer
// need spend no effort on it.
constexpr Prices kCopyPrices{100, 500, 0};

}  // namespace

OledDisplay::OledDisplay(Bus& bus, const Oled& model, Rotation rotation)
    : Display(DisplayInfo{}), bus_(bus), model_(model), rotation_(rotation) {
    const int spareColumns = model.controller == OledController::Sh1106 ? 4 : 0;
    if ((model.height != 32 && model.height != 64) || model.firstColumn < 0 ||
        model.firstColumn > spareColumns) {
        logError("OLED ", model.name, ": `height` must be 32 or 64, and `firstColumn` 0 to ",
                 spareColumns);
        return;
    }
    setInfo({detail::turned({kWidth, model.height}, rotation), kCopyPrices, ScrollAxis::None});
}

bool OledDisplay::sleep() {
    if (!isUsable()) return false;
    isAsleep_ = true;
    bus_.acquire();
    command(kOff);
    return bus_.release();
}

void OledDisplay::wake() {
    isAsleep_ = isStarted_ = false;
    loseContents();
}

void OledDisplay::write(const Strip& pixels, const Rect& area) {
    const bool flipsColumns = rotation_ == Rotation::Quarter || rotation_ == Rotation::Half;
    const bool flipsRows = rotation_ == Rotation::Half || rotation_ == Rotation::ThreeQuarters;
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            Point cell = detail::isSideways(rotation_) ? Point{y, x} : Point{x, y};
            if (flipsColumns) cell.x = kWidth - 1 - cell.x;
            if (flipsRows) cell.y = model_.height - 1 - cell.y;
            std::uint8_t& byte = pages_[cell.y >> 3][cell.x];
            const int mask = 1 << (cell.y & 7);
            if (((byte & mask) != 0) == isLitOnOled((*colors_)[pixels.at(x, y)])) continue;
            byte = static_cast<std::uint8_t>(byte ^ mask);
            stale_[cell.y >> 3] |= std::uint32_t{1} << (cell.x / kGroup);
        }
    }
}

Delivery OledDisplay::end() {
    if (!isUsable()) return {false, 0};
    if (isAsleep_) return {};
    bytes_ = 0;
    bus_.acquire();
    if (!isStarted_) start();
    for (int page = 0; page < model_.height / 8; ++page) sendPage(page);
    if (!isStarted_) command(kOn);
    // A command that was cut short would swallow the next, so a failure means a new start.
    isStarted_ = bus_.release();
    if (!isStarted_) loseContents();
    return {isStarted_, bytes_};
}

void OledDisplay::start() {
    const auto set = [this](std::uint8_t code, int value) {
        const auto parameter = static_cast<std::uint8_t>(value);
        command(code, {&parameter, 1});
    };
    bus_.pulseReset();
    command(0xE3);  // does nothing, unless it completes a command that was cut short
    command(kOff);
    set(0xD5, 0x80);                               // clock
    set(0xA8, model_.height - 1);                  // rows in use
    set(0xD3, 0);                                  // no vertical offset
    set(0xDA, model_.height == 64 ? 0x12 : 0x02);  // how the rows are wired
    set(0x81, 0xCF);                               // contrast
    set(0xD9, 0x22);                               // pre-charge
    if (model_.controller == OledController::Ssd1306) {
        set(0x8D, 0x14);  // charge pump on
        set(0x20, 0x02);  // page addressing, which is all that an SH1106 has
        command(0x2E);    // no scrolling
    } else {
        set(0xAD, 0x8B);  // voltage converter on
    }
    // Start at line 0, mirror both axes to be upright, show the RAM, and do not invert it.
    static constexpr std::array<std::uint8_t, 4> kRest = {0xA1, 0xC8, 0xA4, 0xA6};
    command(0x40, kRest);
    stale_.fill(~std::uint32_t{0});
}

void OledDisplay::sendPage(int page) {
    const BusPrices& prices = bus_.prices();
    const int runPrice = prices.command + kRunCommandBytes * prices.byte;
    std::uint32_t stale = stale_[page];
    stale_[page] = 0;
    for (int x = 0; stale != 0;) {
        for (; (stale & 1) == 0; stale >>= 1) x += kGroup;
        // A run takes in a gap that is cheaper to send than to skip.
        const int first = x;
        int end = x;
        for (; stale != 0 && (x - end) * prices.byte <= runPrice; stale >>= 1) {
            x += kGroup;
            if ((stale & 1) != 0) end = x;
        }
        const int column = model_.firstColumn + first;
        const std::array<std::uint8_t, 2> address = {
            static_cast<std::uint8_t>(kSetColumnHigh | column >> 4),
            static_cast<std::uint8_t>(column & 15)};
        command(static_cast<std::uint8_t>(kSetPage | page), address);
        bytes_ += end - first;
        bus_.send({&pages_[page][first], static_cast<std::size_t>(end - first)});
    }
}

void OledDisplay::command(std::uint8_t code, Bytes parameters) {
    bytes_ += static_cast<std::uint32_t>(1 + parameters.size());
    bus_.command(code, parameters);
}

}  // namespace daub

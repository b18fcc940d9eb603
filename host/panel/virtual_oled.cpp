#include "panel/virtual_oled.h"

#include <algorithm>
#include <utility>

#include "daub/base/text.h"
#include "panel/turning.h"

namespace daub::host {
namespace {

constexpr int kWidth = OledDisplay::kWidth;

bool isAmong(int code, std::initializer_list<int> codes) {
    return std::find(codes.begin(), codes.end(), code) != codes.end();
}

}  // namespace

VirtualOled::VirtualOled(const Oled& model, Rotation view, const BusPrices& prices)
    : VirtualBus(prices), model_(model), view_(view) {}

void VirtualOled::read(const Rect& area, Rgb565* out) const {
    const auto back = static_cast<Rotation>(-static_cast<int>(view_) & 3);
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            const Point cell = seenFrom(back, {x, y}, size());
            const int byte = ram_.at(cell.y >> 3).at(model_.firstColumn + cell.x).value_or(0x5A);
            *out++ = Rgb565(state_.isOn && (byte >> (cell.y & 7) & 1) != 0 ? 0xFFFF : 0);
        }
    }
}

void VirtualOled::onCommand(std::uint8_t code) {
    if (const auto awaiting = std::exchange(state_.awaiting, std::nullopt)) {
        setRegister(*awaiting, code);
    } else if (code <= 0x0F) {
        state_.column = (state_.column & 0xF0) | code;
    } else if (code <= 0x1F) {
        state_.column = (state_.column & 0x0F) | (code & 0x0F) << 4;
    } else if (code >= 0xB0 && code <= 0xB7) {
        state_.page = code & 7;
    } else if (code == 0xAE || code == 0xAF) {
        state_.isOn = code == 0xAF;
        noteChangeEverywhere();
        checkPicture();
    } else if (code == 0xA0 || code == 0xA1) {
        state_.mirrorsColumns = code == 0xA1;
    } else if (code == 0xC0 || code == 0xC8) {
        state_.mirrorsRows = code == 0xC8;
    } else if (isAmong(code, {0x81, 0xA8, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB}) ||
               (isSsd1306() ? isAmong(code, {0x20, 0x8D}) : code == 0xAD)) {
        state_.awaiting = code;
    } else if (!isAmong(code, {0x40, 0xA4, 0xA6, 0xE3}) && !(isSsd1306() && code == 0x2E)) {
        reject(Text<80>("this controller has no command ", int{code}));
    }
}

void VirtualOled::onParameters(Bytes bytes) {
    for (const std::uint8_t byte : bytes) onCommand(byte);
}

void VirtualOled::setRegister(std::uint8_t code, int value) {
    if (code == 0x8D) state_.hasPower = value == 0x14;
    if (code == 0xAD) state_.hasPower = value == 0x8B;
    if (code == 0xA8) state_.rows = value + 1;
    if (code == 0xDA) state_.wiring = value;
}

void VirtualOled::onData(Bytes bytes) {
    if (state_.awaiting) reject("data came in place of a parameter");
    const Rect run{state_.column - model_.firstColumn, state_.page * 8,
                   static_cast<int>(bytes.size()), 8};
    const Size glass{kWidth, model_.height};
    if (!Rect{0, 0, glass.width, glass.height}.contains(run)) {
        return reject("data reaches outside the glass, and would not go on to the next page");
    }
    for (const std::uint8_t byte : bytes) ram_.at(state_.page).at(state_.column++) = byte;
    noteWindow(spanning(seenFrom(view_, run.origin(), glass),
                        seenFrom(view_, {run.right() - 1, run.bottom() - 1}, glass)));
}

void VirtualOled::onRelease(bool isComplete) {
    if (!isComplete) return;
    if (state_.awaiting) reject("a command had no parameter");
    checkPicture();
}

void VirtualOled::checkPicture() {
    if (!state_.isOn) return;
    if (!state_.hasPower) reject("the display is on, but not its high voltage");
    if (!state_.mirrorsColumns || !state_.mirrorsRows) reject("the picture is mirrored");
    if (state_.rows != model_.height || state_.wiring != (model_.height == 64 ? 0x12 : 0x02)) {
        reject("the rows are set up for other glass");
    }
    for (int page = 0; page < model_.height / 8; ++page) {
        const auto* const first = &ram_.at(page).at(model_.firstColumn);
        if (std::count(first, first + kWidth, std::nullopt) != 0) {
            reject("the glass shows RAM that was never written");
        }
    }
}

}  // namespace daub::host

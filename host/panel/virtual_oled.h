// An SSD1306 or SH1106 in software, as strict as the virtual colour panel.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "daub/display/oled_display.h"
#include "panel/virtual_bus.h"

namespace daub::host {

class VirtualOled final : public VirtualBus {
public:
    /// `view` is how the display is held: a picture drawn in that rotation is upright.
    explicit VirtualOled(const Oled& model, Rotation view = Rotation::None,
                         const BusPrices& prices = BusPrices::i2c(400'000));

    Size size() const override {
        return detail::turned({OledDisplay::kWidth, model_.height}, view_);
    }
    void read(const Rect& area, Rgb565* out) const override;
    Rgb565 asShown(Rgb565 color) const override { return Rgb565(isLitOnOled(color) ? 0xFFFF : 0); }

    bool isLit() const { return state_.isOn; }

private:
    static constexpr int kMaxColumns = 132;

    struct State {
        bool isOn = false;
        bool hasPower = false;
        bool mirrorsColumns = false;
        bool mirrorsRows = false;
        int rows = 64;
        int wiring = 0x12;
        int page = 0;
        int column = 0;
        std::optional<std::uint8_t> awaiting;  ///< a command whose parameter comes next
    };

    void onCommand(std::uint8_t code) override;
    void onParameters(Bytes bytes) override;
    void onData(Bytes bytes) override;
    void onRelease(bool isComplete) override;
    void onReset() override {}  // the I2C modules have no reset pin

    void setRegister(std::uint8_t code, int value);
    void checkPicture();
    bool isSsd1306() const { return model_.controller == OledController::Ssd1306; }

    Oled model_;
    Rotation view_;
    State state_;
    std::array<std::array<std::optional<std::uint8_t>, kMaxColumns>, 8> ram_;  ///< empty is noise
};

}  // namespace daub::host

// An OLED's bus on ESP-IDF's I2C driver:
//
//     static daub::Esp32I2cBus bus({21, 22});
//     static daub::OledDisplay display(bus, daub::oleds::ssd1306_128x64);
#pragma once

#include <algorithm>
#include <array>

#include "daub/display/bus.h"
#include "daub/ports/esp32/i2c_port.h"

namespace daub {

class Esp32I2cBus final : public Bus {
public:
    /// Makes no call to the SDK, so it may be a global.
    explicit Esp32I2cBus(const I2cWiring& wiring)
        : Bus(BusPrices::i2c(wiring.hertz)), port_(wiring), address_(wiring.address) {}

    void acquire() override { isWorking_ = port_.open(); }
    void command(std::uint8_t code, Bytes parameters) override {
        message_[1] = code;
        write(kCommands, 2, parameters);
    }
    void send(Bytes data) override { write(kData, 1, data); }
    void pause(int milliseconds) override { detail::blockFor(milliseconds); }
    bool release() override {
        wasWorking_ = isWorking_;
        return isWorking_;
    }

private:
    // A message's first byte says what the rest are.
    static constexpr std::uint8_t kCommands = 0x00;
    static constexpr std::uint8_t kData = 0x40;

    void write(std::uint8_t kind, std::size_t filled, Bytes bytes) {
        message_[0] = kind;
        for (std::size_t at = 0; isWorking_ && (filled > 1 || at < bytes.size()); filled = 1) {
            const std::size_t count = std::min(message_.size() - filled, bytes.size() - at);
            std::copy_n(bytes.data() + at, count, &message_[filled]);
            at += count;
            const esp_err_t result =
                port_.transfer(address_, {message_.data(), filled + count}, {});
            isWorking_ = result == ESP_OK;
            if (wasWorking_) {
                detail::succeeds(result, "writing to the OLED", "check its wiring and `address`");
            }
        }
    }

    detail::I2cPort port_;
    int address_;
    std::array<std::uint8_t, 129> message_{};
    bool isWorking_ = false;
    bool wasWorking_ = true;  ///< in the last frame, so that a lasting failure is logged once
};

}  // namespace daub

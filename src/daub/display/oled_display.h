// The driver for monochrome OLEDs on I2C: SSD1306 and SH1106.
//
// A byte of their RAM holds eight pixels, one above another, so a pixel cannot be sent alone. The
// driver keeps a copy of that RAM, 1 KB, and at the end of a frame sends the runs of each page of
// eight rows that differ.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "daub/display/bus.h"
#include "daub/display/display.h"
#include "daub/display/rotation.h"

namespace daub {

enum class OledController : std::uint8_t { Ssd1306, Sh1106 };

struct Oled {
    const char* name = "custom";  ///< as typed on a command line
    OledController controller = OledController::Ssd1306;
    int height = 64;      ///< 32 or 64; the width is 128
    int firstColumn = 0;  ///< of the glass in an SH1106's 132 columns: 2, or rarely 0 or 4
};

namespace oleds {

// NOLINTBEGIN(readability-identifier-naming): named as the modules are sold
inline constexpr Oled ssd1306_128x64{"ssd1306-128x64", OledController::Ssd1306, 64, 0};
inline constexpr Oled ssd1306_128x32{"ssd1306-128x32", OledController::Ssd1306, 32, 0};
inline constexpr Oled sh1106_128x64{"sh1106-128x64", OledController::Sh1106, 64, 2};
// NOLINTEND(readability-identifier-naming)

inline constexpr std::array kAll = {&ssd1306_128x64, &ssd1306_128x32, &sh1106_128x64};

/// As `panels::find`.
const Oled* find(std::string_view name);

}  // namespace oleds

/// A colour lights its pixel if any of red, green and blue is at least half on.
constexpr bool isLitOnOled(Rgb565 color) { return (color.value() & 0x8410) != 0; }

class OledDisplay final : public Display {
public:
    static constexpr int kWidth = 128;

    /// The bus must send a command's parameters as command bytes, as an I2C bus for these does.
    /// Nothing is sent yet: the first frame starts the display.
    OledDisplay(Bus& bus, const Oled& model, Rotation rotation = Rotation::None);

    /// False, after a message in the log, if there is no such model. The display then has no size.
    bool isUsable() const { return info().size != Size{}; }

    /// Between frames: darkens the display until `wake`. False if the bus failed.
    bool sleep();
    /// Has the next frame start the display afresh and repaint it.
    void wake();

    void begin() override {}
    void setColors(const ColorTable& colors) override { colors_ = &colors; }
    void write(const Strip& pixels, const Rect& area) override;
    Delivery end() override;

private:
    static constexpr int kMaxPages = 8;
    static constexpr int kGroup = 4;  ///< columns to a bit of `stale_`

    void start();
    void sendPage(int page);
    void command(std::uint8_t code, Bytes parameters = {});

    Bus& bus_;
    Oled model_;
    Rotation rotation_;
    const ColorTable* colors_ = nullptr;
    std::uint32_t bytes_ = 0;
    bool isStarted_ = false;
    bool isAsleep_ = false;
    std::array<std::uint32_t, kMaxPages> stale_{};
    alignas(4) std::array<std::array<std::uint8_t, kWidth>, kMaxPages> pages_{};
};

}  // namespace daub

// The driver for colour panels that speak MIPI DCS: ST7735, ST7789, ILI9341 and their kin.
//
// Commands are the dear part of a small window, so it sends few. A window is left open down to the
// last row, which lets a write right below the last go on with no command at all, and an axis that
// has not changed is not sent again.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "daub/display/bus.h"
#include "daub/display/display.h"
#include "daub/display/panel.h"
#include "daub/display/pieces.h"

namespace daub {

class DcsDisplay : public Display {
public:
    static constexpr std::size_t kDefaultBytes = 1024;
    static constexpr std::size_t kLeastBytes = 32;

    /// The memory that gives buffers of the default size; 12-bit colour adds its table.
    static constexpr std::size_t bytesFor(const PanelSettings& settings) {
        return kDefaultBytes + settings.pixelFormat().tableBytes;
    }

    /// `memory` becomes the two buffers, so the bus's DMA must be able to read it. Nothing is sent
    /// yet: the first frame starts the panel, and lights it once it holds that frame.
    [[gnu::always_inline]] DcsDisplay(Bus& bus, const PanelSettings& settings,
                                      Span<std::uint32_t> memory)
        : DcsDisplay(bus, settings, memory, settings.problem(),
                     settings.scrolling != nullptr ? &DcsDisplay::turnRing : nullptr) {}

    /// False, after a message in the log, if the settings or the memory cannot work. The display
    /// then has no size, and never touches the bus.
    bool isUsable() const { return capacity_ != 0; }
    const PanelSettings& settings() const { return settings_; }

    // Call these between frames.

    /// The next frame is repainted in this rotation. False, after a message, if `size` does not
    /// fit.
    bool setRotation(Rotation rotation);
    /// Darkens the panel and stops its oscillator until `wake`. False if the bus failed.
    bool sleep();
    /// Has the next frame start the panel afresh and repaint it, which takes 0.4 s. Call it after
    /// `sleep`, or when the panel has lost power.
    void wake();

    void begin() override;
    void setColors(const ColorTable& colors) override;
    void write(const Strip& pixels, const Rect& area) override;
    void scroll(const ScrollRing& ring) override;
    Delivery end() override;

private:
    /// How much of its start-up the panel is known to have had.
    enum class Stage : std::uint8_t { Cold, Started, Oriented };
    enum class Light : std::uint8_t { Waiting, On, Asleep };

    /// Two 16-bit numbers, the first in the high half. `kUnknown` is no valid pair.
    using Pair = std::uint32_t;
    static constexpr Pair kUnknown = 0xFFFF'FFFF;
    static constexpr int kClosed = -1;

    using TurnRing = void (DcsDisplay::*)(const ScrollRing& ring);

    // The public constructor is inline, so that constant settings leave out the code and the text
    // of their checks, and the code for scrolling unless they ask for it.
    DcsDisplay(Bus& bus, const PanelSettings& settings, Span<std::uint32_t> memory,
               const char* problem, TurnRing turn);

    void start();
    void orient();
    void blacken();
    void turnRing(const ScrollRing& ring);
    void openWindow(const Rect& area, int lastRow);
    void writeInPieces(const Strip& pixels, const Rect& area);
    void command(std::uint8_t code);
    void command(std::uint8_t code, Bytes parameters);
    void commandAndPause(std::uint8_t code, int milliseconds);
    void command(std::uint8_t code, Pair pair);
    void sendBuffer(std::size_t bytes);
    bool release();
    void forgetWindow();
    void forgetRegisters();

    Bus& bus_;
    detail::BufferPair buffers_;
    detail::Encoding encoding_;
    int capacity_ = 0;       ///< of a buffer, in pixels
    int plainCapacity_ = 0;  ///< the same, or 0 if the format or the controller needs special care
    std::uint32_t bytes_ = 0;

    Point origin_;  ///< the address of the picture's top left pixel
    Pair columns_ = kUnknown;
    Pair rows_ = kUnknown;
    int nextRow_ = kClosed;  ///< where the open window goes on
    Pair scrollArea_ = kUnknown;
    int scrollOffset_ = 0;  ///< in rows of the RAM; -1 if unknown

    Stage stage_ = Stage::Cold;
    Light light_ = Light::Waiting;
    TurnRing turnRing_;
    PanelSettings settings_;
};

/// A `DcsDisplay` with its memory inside. Larger buffers mean fewer, longer transfers.
template <std::size_t MemoryBytes = DcsDisplay::kDefaultBytes>
class DcsDisplayOf final : public DcsDisplay {
    static_assert(MemoryBytes >= kLeastBytes, "daub::DcsDisplayOf needs at least 32 bytes");

public:
    [[gnu::always_inline]] DcsDisplayOf(Bus& bus, const PanelSettings& settings)
        : DcsDisplay(bus, settings, {memory_, MemoryBytes / 4}) {}

private:
    // An array, so that its address can be taken before its turn to be constructed.
    std::uint32_t memory_[MemoryBytes / 4];  // NOLINT(*-avoid-c-arrays)
};

}  // namespace daub

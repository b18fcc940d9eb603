// A colour panel in software. It decodes the bus's bytes as a MIPI DCS controller would, into RAM
// that starts as noise, and records a fault for anything that real glass would show wrongly.
//
//     host::VirtualPanel panel(settings.panel, settings.rotation);
//     DcsDisplayOf<> display(panel, settings);
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "daub/display/panel.h"
#include "panel/virtual_bus.h"

namespace daub::host {

/// A panel of any size up to 4095x4095, off-centre in a larger RAM, that takes every format.
Panel panelOfSize(Size size);

class VirtualPanel final : public VirtualBus {
public:
    /// `view` is how the panel is held: a picture drawn in that rotation is upright.
    explicit VirtualPanel(const Panel& panel, Rotation view = Rotation::None,
                          const BusPrices& prices = {});

    Size size() const override { return detail::turned(panel_.glass.size(), view_); }
    void read(const Rect& area, Rgb565* out) const override;
    Rgb565 asShown(Rgb565 color) const override;

    /// One pixel of the glass.
    Rgb565 at(int x, int y) const { return isLit() ? ram_[cellAt(x, y)] : Rgb565{}; }
    bool isLit() const { return state_.isOn && state_.isAwake; }
    bool isAsleep() const { return !state_.isAwake; }
    void setView(Rotation view);

    /// Fills the RAM with noise, as a sleep or a glitch may. Only a repaint mends that.
    void scramble();
    /// As after a power cut: noise, and every register at its default. The driver needs `wake`.
    void cutPower() { onReset(); }

private:
    /// First and last address along one axis.
    struct Range {
        int first = 0;
        int last = -1;

        int count() const { return last - first + 1; }
    };

    /// All that a reset sets back.
    struct State {
        bool isAwake = false;
        bool isOn = false;
        bool isInverted = false;
        int madctl = 0;
        int pixelBits = 0;  ///< on the wire; 0 until COLMOD
        Range columns;
        Range rows;
        int axesSinceWrite = 0;  ///< a bit for each of CASET and RASET
        Range scrollArea;
        int scrollStart = 0;
        bool isScrolling = false;
        std::int64_t readyAt = 0;  ///< no command may come sooner

        int command = -1;
        std::array<std::uint8_t, 6> parameters{};
        std::size_t parameterCount = 0;
    };

    /// A RAMWR in progress.
    struct Write {
        bool isOpen = false;
        Point cursor;  ///< from the window's origin
        int pixels = 0;
        std::ptrdiff_t origin = 0;  ///< cell of the window's origin
        std::ptrdiff_t stepX = 0;
        std::ptrdiff_t stepY = 0;
        std::uint32_t bits = 0;  ///< received, and not yet a whole pixel
        int bitCount = 0;
    };

    void onCommand(std::uint8_t code) override;
    void onParameters(Bytes bytes) override { onData(bytes); }
    void onData(Bytes bytes) override;
    void onRelease(bool isComplete) override;
    void onReset() override;

    void finishCommand();
    void execute();
    Range takeRange(int limit);
    void defineScroll();
    void startWrite();
    void takePixels(Bytes bytes);
    void putPixel(Rgb565 color);
    void finishWrite();
    void checkPicture();

    int parameter(std::size_t index) const;
    Point inRam(Point address) const;
    Point onGlass(Point cell) const;
    int rowShownAt(int line) const;
    void mapGlass();
    void noteWrittenCells(const Rect& cells);
    std::size_t cellAt(int x, int y) const {
        return cellsOfX_[static_cast<std::size_t>(x)] + cellsOfY_[static_cast<std::size_t>(y)];
    }

    Panel panel_;
    Rotation view_;
    State state_;
    Write write_;
    std::vector<Rgb565> ram_;
    std::vector<std::uint8_t> isNoise_;  ///< for each cell: not written since the last reset
    bool mayShowNoise_ = true;
    std::uint32_t noise_ = 1;
    // The cell that a pixel of the glass shows is the sum of one entry of each.
    std::vector<std::size_t> cellsOfX_;
    std::vector<std::size_t> cellsOfY_;
};

}  // namespace daub::host

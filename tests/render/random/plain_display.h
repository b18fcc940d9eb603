// A display of any size and price that holds the renderer to the `Display` contract.
// It can pass everything on to a real driver.
#pragma once

#include <cstdint>

#include "daub/base/span.h"
#include "daub/display/display.h"

namespace daub::test {

class PlainDisplay final : public Display {
public:
    struct Pixel {
        Rgb565 color;
        bool isFresh = false;  ///< written in this frame
    };

    /// What was sent since `startFrame`.
    struct Traffic {
        int frames = 0;
        int pixels = 0;
        int scrolls = 0;
        std::int64_t nanoseconds = 0;  ///< of the writes, at the display's prices
        bool hasFailed = false;
    };

    /// `memory` has room for every pixel.
    PlainDisplay(const DisplayInfo& info, Span<Pixel> memory, Display* next = nullptr);

    void startFrame();
    const Traffic& traffic() const { return traffic_; }
    /// What the glass shows.
    Rgb565 at(int x, int y) const;
    /// The first breach of the contract, or null.
    const char* breach() const { return breach_; }

    /// Drops everything that follows so many writes, until the end of that frame.
    void failAfter(int writes) { writesLeft_ = writes; }
    /// Turns the picture to noise and says so, as a reset does; perhaps with a new shape.
    void reset(const DisplayInfo& info);

    void begin() override;
    void setColors(const ColorTable& colors) override;
    void write(const Strip& pixels, const Rect& area) override;
    void scroll(const ScrollRing& ring) override;
    Delivery end() override;

private:
    Pixel& pixel(int x, int y) const;
    bool require(bool isKept, const char* breach);
    void charge(const Rect& area);
    void spoil();

    Span<Pixel> memory_;
    Display* next_;
    ColorTable colors_;
    bool hasColors_ = false;
    bool isOpen_ = false;
    ScrollRing ring_;
    Rect window_;
    int writesLeft_ = -1;
    Traffic traffic_;
    const char* breach_ = nullptr;
};

}  // namespace daub::test

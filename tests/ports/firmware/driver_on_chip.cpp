// The panel driver's bytes in each format, for areas at every alignment, in 16 KB of RAM.
#include <array>
#include <cstdio>

#include "daub/base/random.h"
#include "daub/display/dcs_display.h"
#include "daub/display/panels.h"

namespace {

using namespace daub;

constexpr int kSide = 40;

/// Takes the pixels out of the stream, and compares each with the picture.
struct CheckingBus final : Bus {
    CheckingBus(const Strip& strip, const ColorTable& colors, int wireBits)
        : Bus({}), strip(strip), colors(colors), wireBits(wireBits) {}

    void acquire() override { pixels = 0; }
    void command(std::uint8_t /*code*/, Bytes /*parameters*/) override {}
    void pause(int /*milliseconds*/) override {}
    bool release() override { return isRight && pixels >= area.width * area.height; }
    void send(Bytes data) override {
        for (const std::uint8_t byte : data) {
            bits = bits << 8 | byte;
            bitCount += 8;
            if (bitCount < wireBits) continue;
            bitCount -= wireBits;
            check(bits >> bitCount);
        }
    }

    void check(std::uint32_t pixel) {
        const int index = pixels++ % (area.width * area.height);
        const Rgb565 wanted =
            colors[strip.at(area.x + index % area.width, area.y + index / area.width)];
        const std::uint32_t nibbles =
            (pixel & 0xF00) << 12 | (pixel & 0xF0) << 8 | (pixel & 0xF) << 4;
        if (wireBits == 12) isRight = isRight && nibbles == (wanted.rgb888() & 0xF0F0F0);
        if (wireBits == 16) isRight = isRight && (pixel & 0xFFFF) == wanted.value();
        if (wireBits == 24) isRight = isRight && rgb(pixel) == wanted;
    }

    const Strip& strip;
    const ColorTable& colors;
    int wireBits;
    Rect area;
    int pixels = 0;
    std::uint32_t bits = 0;
    int bitCount = 0;
    bool isRight = true;
};

}  // namespace

int main() {
    static std::array<std::uint32_t, kSide * kSide / 4> quads;
    static ColorTable colors;
    Random random(1);
    for (std::uint32_t& quad : quads) quad = random.next();
    for (Rgb565& color : colors) color = Rgb565(static_cast<std::uint16_t>(random.next()));
    const Strip strip{quads.data(), 0, 0, kSide};

    for (const PixelFormat* format : {&kRgb444, &kRgb565, &kRgb666}) {
        CheckingBus bus(strip, colors, format->wireBits);
        DcsDisplayOf<600> display(bus, {panels::st7789_240x240, Rotation::None, nullptr, format});
        for (int frame = 0; frame < 1000; ++frame) {
            const Point at{random.below(kSide), random.below(kSide)};
            bus.area = {at.x, at.y, 1 + random.below(kSide - at.x), 1 + random.below(kSide - at.y)};
            display.begin();
            display.setColors(colors);
            display.write(strip, bus.area);
            if (display.end().isComplete) continue;
            std::printf("wrong bytes at %d bits a pixel, in frame %d\n", format->wireBits, frame);
            return 1;
        }
    }
    return 0;
}

// No image here moves or changes: it is all done with the palette. The water
// cycles its colours, and the three birds are one image in three banks.
//
// A fades to the colours of another console. The picture is 128x128, scaled to fit any panel.
#include <daub.h>

#include <array>

#include "assets.h"

using daub::Color;
using daub::rgb;

namespace {

// falls.png keeps the order of its palette, from bank 1 on.
constexpr int kFallsBank = 1;
constexpr Color kFallingWater = daub::bankColor(kFallsBank, 1);  // six entries
constexpr Color kRipples = daub::bankColor(kFallsBank, 7);       // four
constexpr Color kInk = daub::bankColor(kFallsBank, 11);
constexpr Color kPaper = daub::bankColor(kFallsBank, 12);
constexpr std::uint32_t kFlowMilliseconds = 100;

struct Bird {
    daub::Point perch;
    daub::Flip flip;
    int bank;
    daub::Rgb565 feathers;
};
constexpr std::array kBirds = {Bird{{24, 90}, daub::Flip::None, 4, rgb(0xF83048)},
                               Bird{{92, 88}, daub::Flip::X, 5, rgb(0xF8D830)},
                               Bird{{82, 101}, daub::Flip::X, 6, rgb(0xF878B0)}};

enum Style { AsDrawn, Nes, Pico8, GameBoy, StyleCount };
constexpr std::array kStyleNames = {"As drawn", "NES", "PICO-8", "Game Boy"};

template <class Colors>
Colors restyled(const Colors& colors, int style) {
    switch (style) {
        case Nes: return daub::matchColors(colors, daub::palettes::kNes);
        case Pico8: return daub::matchColors(colors, daub::palettes::kPico8);
        case GameBoy: return daub::matchBrightness(colors, daub::palettes::kGameBoy);
        default: return colors;
    }
}

class Falls : public daub::Scene {
    daub::Transition transition_;
    int style_ = AsDrawn;
    std::uint32_t flow_ = 0;

    void enter(daub::Tick& tick) override { setColors(tick.palette); }

    void setColors(daub::Palette& palette) const {
        palette.setBank(kFallsBank, restyled(assets::fallsColors, style_));
        for (const Bird& bird : kBirds) {
            auto colors = assets::birdColors;
            colors[2] = bird.feathers;
            palette.setBank(bird.bank, restyled(colors, style_));
        }
    }

    void update(daub::Tick& tick) override {
        if (tick.input.pressed(daub::Button::A))
            transition_.play(tick, daub::TransitionStyle::fade());
        if (transition_.isAtMidpoint()) {
            style_ = (style_ + 1) % StyleCount;
            setColors(tick.palette);
        }

        // Only the pixels that use these ten entries are sent again.
        if (flow_ != tick.time / kFlowMilliseconds) {
            flow_ = tick.time / kFlowMilliseconds;
            tick.palette.cycle(kFallingWater, 6);
            if (flow_ % 2 == 0) tick.palette.cycle(kRipples, 4);
        }
        tick.sleepFor(kFlowMilliseconds - tick.time % kFlowMilliseconds);
    }

    void draw(daub::Renderer& r) const override {
        r.drawSprite(assets::falls, 0, 0);
        for (const Bird& bird : kBirds) {
            r.drawSprite(assets::bird, bird.perch, daub::SpriteStyle(bird.flip).inBank(bird.bank));
        }
        r.fillRect(36, 116, 56, 12, kInk);
        r.drawText(kStyleNames[style_], 64, 117, kPaper, daub::TextStyle().centered());
    }
};

}  // namespace

daub::Game daub::makeGame() {
    static Falls falls;
    return Game(falls).named("Palettes").sized(128, 128).scaled();
}

// An island in three layers of 16-colour tiles, each with a palette bank of its own. The sea and
// the life on the island are animated in the map itself, so this scene never wakes for them:
// the engine sends the cells that changed, and sleeps until the next one is due.
//
// A turns day into night, by drawing the same tiles from other banks.
#include <daub.h>

#include "assets.h"

namespace {

constexpr int kBanksToNight = 8;

// Halves the red and the green.
daub::Rgb565 moonlit(daub::Rgb565 color) {
    const std::uint32_t hex = color.rgb888();
    return daub::rgb((hex >> 1 & 0x7F7F00) | (hex & 0xFF));
}

class Island : public daub::Scene {
    bool isNight_ = false;

    void enter(daub::Tick& tick) override {
        auto night = assets::palette;
        for (daub::Rgb565& color : night) color = moonlit(color);
        tick.palette.set(assets::palette);
        tick.palette.setBank(kBanksToNight, night);
    }

    void update(daub::Tick& tick) override {
        if (tick.input.pressed(daub::Button::A)) isNight_ = !isNight_;
        tick.sleep();
    }

    void draw(daub::Renderer& r) const override {
        r.setCamera(assets::island.bounds.center() - r.size().center());
        drawLayer(r, assets::island.sea);
        drawLayer(r, assets::island.land);
        drawLayer(r, assets::island.life);
    }

    // A map is a small description. Its cells and tiles stay in flash when it is copied.
    void drawLayer(daub::Renderer& r, const daub::TileMap& byDay) const {
        daub::TileMap layer = byDay;
        if (isNight_) layer.bank += kBanksToNight;
        r.drawTileMap(layer);
    }
};

}  // namespace

daub::Game daub::makeGame() {
    static Island island;
    return Game(island).named("Animated tile map").sized(240, 320);
}

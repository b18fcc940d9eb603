// A stopwatch on an ESP32, on whatever panel your TFT_eSPI is set up for. BOOT resets it.
#include <TFT_eSPI.h>
#include <daub.h>
#include <daub/ports/esp32/console.h>
#include <daub/ports/tft_espi.h>

class Stopwatch : public daub::Scene {
    int steps_ = 0;

    void update(daub::Tick& tick) override {
        steps_ = tick.input.held(daub::Button::A) ? 0 : steps_ + 1;
    }

    void draw(daub::Renderer& r) const override {
        r.drawText(daub::Text<>(daub::Decimal{steps_ / 6, 1}), r.width() / 2, r.height() / 2,
                   daub::Color::Green, daub::TextStyle().scaled(3).centered());
    }
};

daub::Game daub::makeGame() {
    static Stopwatch stopwatch;
    return Game(stopwatch);
}

TFT_eSPI tft;

void setup() {
    tft.init();
    tft.setRotation(1);
    static daub::TftEspiDisplay display(tft);

    daub::Controls controls;
    controls.pins.a = 0;
    daub::runOn(display, controls);
}

void loop() {}

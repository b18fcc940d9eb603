// The least game: steer a greeting with the arrow keys.
#include <daub.h>

class Hello : public daub::Scene {
    daub::Point offset_;

    void update(daub::Tick& tick) override {
        offset_.x += 2 * tick.input.axisX();
        offset_.y += 2 * tick.input.axisY();
        tick.sleep();  // until a button is pressed
    }

    void draw(daub::Renderer& r) const override {
        r.clear(daub::Color::Navy);
        r.drawText("Hello, Daub!", r.size().center() + offset_, daub::Color::Orange,
                   daub::TextStyle().centered());
    }
};

daub::Game daub::makeGame() {
    static Hello hello;
    return Game(hello).named("Hello").sized(240, 240);
}

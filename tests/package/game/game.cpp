// A square that moves a pixel each step, for ten steps.
#include <daub.h>

class Slide : public daub::Scene {
    int x_ = 0;

    void update(daub::Tick& tick) override {
        if (x_ == 10) return tick.quit();
        ++x_;
    }
    void draw(daub::Renderer& r) const override { r.fillRect(x_, 4, 8, 8, daub::Color::Red); }
};

daub::Game daub::makeGame() {
    static Slide slide;
    return Game(slide).sized(32, 16);
}

// A campfire in the snow. A or a click sets off a firework, and B puts the fire out and stops the
// snow, after which the scene goes to sleep. Hundreds of particles are one draw call.
#include <daub.h>

using namespace daub;

namespace {

constexpr ParticleStyle kFirework =
    particles::kExplosion.colored({Color::White, Color::Pink, Color::Purple})
        .living(30, 60)
        .sized(3, 1);

class Camp : public Scene {
    ParticlesOf<512> particles_;
    Random random_;
    Timer crackle_;
    bool isLit_ = true;

    static Point hearth(Size screen) { return {screen.width / 2, screen.height - 24}; }

    void enter(Tick& tick) override { crackle_.repeat(tick, 700); }

    void update(Tick& tick) override {
        const Size size = tick.size;
        particles_.update(tick);
        if (tick.input.pressed(Button::B)) isLit_ = !isLit_;
        if (tick.input.pressed(Button::A)) {
            const Point at = random_.pointIn({20, 30, size.width - 40, size.height / 3});
            particles_.burst(tick, kFirework, at, 120);
        }
        if (tick.input.pressed(Button::Pointer)) {
            particles_.burst(tick, particles::kExplosion, tick.input.pointer(), 80);
        }
        if (isLit_) {
            const Point at = hearth(size);
            particles_.stream(tick, particles::kFire, Rect{at.x - 9, at.y - 3, 18, 3}, 150);
            particles_.stream(tick, particles::kSmoke, Rect{at.x - 4, at.y - 36, 8, 4}, 12);
            particles_.stream(tick, particles::kSnow, Rect{0, -2, size.width, 1}, 10);
            if (crackle_.update(tick) > 0) particles_.burst(tick, particles::kSparks, at, 8);
        }
        tick.sleep();  // they keep it awake for as long as they need to
    }

    void draw(Renderer& r) const override {
        const Point at = hearth(r.size());
        r.clear(Color::Navy);
        particles_.draw(r);
        r.fillRect(0, at.y + 4, r.width(), 20, Color::White);
        r.fillRect(at.x - 14, at.y, 28, 5, Color::Brown);
        r.drawText(Text<>(particles_.size(), " particles"), 4, 4, Color::Gray);
    }
};

}  // namespace

Game daub::makeGame() {
    static Camp camp;
    return Game(camp).named("Particles").sized(240, 240);
}

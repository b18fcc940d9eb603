// Fire, sparks and jolts. None of it touches the rules.
#pragma once

#include "music.h"

namespace starling {

class Explosions {
public:
    void pop(Tick& tick, Vec2 place) {
        add(assets::blast, place);
        sparks_.burst(tick, kEmbers, place.rounded(), 7);
        audio.play(effect::kPop);
    }

    void boom(Tick& tick, Vec2 place) {
        add(assets::bigBlast, place);
        sparks_.burst(tick, kEmbers, place.rounded(), 20);
        camera_.shake(tick, 3, 250);
        audio.play(effect::kBoom);
    }

    void glint(Tick& tick, Vec2 place, int count) {
        sparks_.burst(tick, kGlints, place.rounded(), count);
    }

    void update(Tick& tick) {
        camera_.follow(tick, kScreen.center());
        sparks_.update(tick);
        for (Blast& blast : blasts_) {
            if (++blast.age == blast.look->count() * kStepsEach) blasts_.release(blast);
        }
    }

    void clear() {
        blasts_.clear();
        sparks_.clear();
    }

    /// The camera for all that shakes.
    Point jolt() const { return camera_.position(); }

    void draw(Renderer& r) const {
        for (const Blast& blast : blasts_) {
            drawAt(r, looped(*blast.look, blast.age, kStepsEach), blast.place);
        }
        sparks_.draw(r);
    }

private:
    static constexpr int kStepsEach = 3;
    static constexpr auto kEmbers = particles::kExplosion.moving(0.8_fx, 2.4_fx).sized(2, 1);
    static constexpr auto kGlints =
        ParticleStyle().colored({Color::White, Color::Cyan, Color::Blue}).living(6, 14).sized(2, 1);

    struct Blast {
        const Sheet* look;
        Vec2 place;
        int age = 0;
    };

    void add(const Sheet& look, Vec2 place) { addIfRoom(blasts_, {&look, place}); }

    PoolOf<Blast, 16> blasts_{"blasts"};
    ParticlesOf<80> sparks_;
    Camera camera_;
};

}  // namespace starling

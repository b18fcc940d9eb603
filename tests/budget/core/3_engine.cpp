// Budget: Loop, scenes and input
#include "../board.h"
#include "../program.h"
#include "daub/engine/engine.h"

namespace {

class NoPlatform final : public daub::Platform {
    daub::Microseconds now() override { return now_; }
    bool waitUntil(daub::Microseconds deadline, daub::Wake /*wake*/) override {
        now_ = deadline;
        return true;
    }
    daub::RawInput readInput(daub::Step /*step*/) override { return {}; }

    daub::Microseconds now_ = 0;
};

class Least final : public daub::Scene {
    void update(daub::Tick& tick) override {
        ++x_;
        budget::update(tick);
    }
    void draw(daub::Renderer& r) const override {
        r.fillRect(x_, 0, 99, 99, daub::Color::Red);
        budget::draw(r);
    }

    int x_ = 0;
};

}  // namespace

daub::Scene& budget::scene() {
    static Least least;
    return least;
}

[[gnu::weak]] void budget::update(daub::Tick& /*tick*/) {}
[[gnu::weak]] void budget::draw(daub::Renderer& /*r*/) {}

bool budget::run() {
    static NoPlatform platform;
    static daub::EngineOf<240, 240> engine(daub::Game(scene()), platform, display());
    for (int frame = 0; frame < 3; ++frame) engine.turn();
    return engine.stats().bytes > 0;
}

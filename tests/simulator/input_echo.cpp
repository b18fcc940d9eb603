// A game that prints its input and otherwise sleeps, for on_a_desktop.sh.
#include <daub.h>

#include <cstdio>

namespace {

class Echo : public daub::Scene {
    void update(daub::Tick& tick) override {
        const daub::Input& input = tick.input;
        if (tick.step == 0) std::puts("ready");
        for (int i = 0; i < daub::kButtonCount; ++i) {
            if (input.pressed(static_cast<daub::Button>(i))) std::printf("pressed %d\n", i);
        }
        if (input.pressed(daub::Button::Pointer)) {
            std::printf("at %d %d\n", input.pointer().x, input.pointer().y);
        }
        if (input.wheel() != 0) std::printf("wheel %d\n", input.wheel());
        std::fflush(stdout);
        tick.skipDrawing();
        tick.sleep();
    }

    void draw(daub::Renderer& r) const override {
        r.clear(daub::Color::Navy);
        r.fillCircle({64, 64}, 40, daub::Color::Orange);
    }

    void leave(daub::Tick& tick) override {
        std::printf("left; frames drawn: %u\n", static_cast<unsigned>(tick.stats.number));
    }
};

}  // namespace

daub::Game daub::makeGame() {
    static Echo echo;
    return Game(echo).named("Echo").sized(128, 128);
}

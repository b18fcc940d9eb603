// A game with the faults that the simulator must find: it takes 2,000 bytes to start, half of them
// in a global, and from its tenth update on it leaks 100 in each.
#include <daub.h>

#include <memory>
#include <vector>

namespace {

const std::vector<char> kGlobal(996);

class Careless : public daub::Scene {
    void enter(daub::Tick& /*tick*/) override {
        daub::logInfo("free heap ", daub::freeHeap().value_or(0));
    }
    void update(daub::Tick& tick) override {
        if (tick.step >= 10) hoard_[tick.step % hoard_.size()] = std::make_unique<char[]>(100);
    }
    void draw(daub::Renderer& /*r*/) const override {}

    std::vector<char> member_ = std::vector<char>(996);
    std::array<std::unique_ptr<char[]>, 64> hoard_;
};

}  // namespace

daub::Game daub::makeGame() {
    static Careless careless;
    return Game(careless).sized(128, 128);
}

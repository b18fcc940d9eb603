// The least that a board adds to examples/hello, so that its flash can be measured: the engine and
// the panel driver, over a bus and a clock that only touch a register.
#include "daub.h"

namespace {

volatile std::uint32_t port = 0;

class RegisterBus final : public daub::Bus {
public:
    RegisterBus() : Bus({}) {}

    void acquire() override { port = 0; }
    void command(std::uint8_t code, daub::Bytes /*parameters*/) override { port = code; }
    void send(daub::Bytes data) override { port = data[0]; }
    void pause(int milliseconds) override { port = static_cast<std::uint32_t>(milliseconds); }
    bool release() override { return port == 0; }
};

class RegisterPlatform final : public daub::Platform {
public:
    daub::Microseconds now() override { return port; }
    bool waitUntil(daub::Microseconds /*deadline*/, daub::Wake /*wake*/) override { return false; }
    daub::RawInput readInput(daub::Step /*step*/) override { return {}; }
};

RegisterBus bus;
RegisterPlatform platform;
daub::DcsDisplayOf<> panel(bus, {daub::panels::st7789_240x240});
daub::EngineOf<240, 240> engine(daub::makeGame(), platform, panel);

}  // namespace

int main() { engine.run(); }

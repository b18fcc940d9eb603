// An engine on a machine that the test controls, and a scene made of lambdas.
#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "daub.h"
#include "daub/display/dcs_display.h"
#include "panel/virtual_panel.h"

namespace daub::test {

inline constexpr Microseconds kStep = 16'667;

/// Time passes only in waits, and when the test moves `clock`.
struct FakePlatform final : Platform {
    Microseconds now() override { return clock; }
    bool waitUntil(Microseconds deadline, Wake wake) override {
        if (wake == Wake::OnInput) lastSleepDeadline = deadline;
        if (deadline == kNever || deadline <= clock) return false;
        const bool blocks = deadline - clock >= schedulerTick;
        clock = deadline;
        if (blocks) blockedAt.push_back(clock);
        return blocks;
    }
    void rest() override {
        clock += schedulerTick;
        blockedAt.push_back(clock);
        ++rests;
    }
    RawInput readInput(Step /*step*/) override { return input; }
    std::uint32_t bounceTime() const override { return bounce; }

    Microseconds clock = 1'000'000;
    Microseconds schedulerTick = 0;
    Microseconds lastSleepDeadline = 0;
    std::vector<Microseconds> blockedAt;
    RawInput input;
    std::uint32_t bounce = 0;
    int rests = 0;
};

/// Writes "name.event " in `diary` for each call but `draw`.
struct Puppet : Scene {
    explicit Puppet(std::string label = "", std::string* sharedDiary = nullptr,
                    Kind kind = Kind::Opaque)
        : Scene(kind), name(std::move(label)), diary(sharedDiary) {}

    void enter(Tick& tick) override { call("enter", onEnter, tick); }
    void resume(Tick& tick) override { call("resume", {}, tick); }
    void leave(Tick& tick) override { call("leave", onLeave, tick); }
    void update(Tick& tick) override {
        ++updates;
        call("update", onUpdate, tick);
    }
    void draw(Renderer& r) const override {
        if (onDraw) onDraw(r);
    }

    // By value, as the action may destroy the scene.
    void call(const char* event, std::function<void(Tick&)> action, Tick& tick) const {
        if (diary != nullptr) *diary += name + "." + event + " ";
        if (const auto kept = std::move(action)) kept(tick);
    }

    std::string name;
    std::string* diary;
    std::function<void(Tick&)> onEnter, onLeave, onUpdate;
    std::function<void(Renderer&)> onDraw;
    int updates = 0;
};

struct Rig {
    explicit Rig(Scene& scene) : Rig(Game(scene)) {}
    explicit Rig(const Game& game)
        : memory(game.bytesFor(panel.size())), engine(game, platform, display, memory) {}

    void turns(int count) {
        while (count-- > 0) engine.turn();
    }
    /// Lets time pass, and then has the engine look for work.
    void after(Microseconds time) {
        platform.clock += time;
        engine.advance();
    }
    int frames() const { return static_cast<int>(engine.stats().number); }
    bool shows(int x, int y, Color color) {
        return panel.at(x, y) == engine.screen().palette().shown(color);
    }

    PanelSettings settings{host::panelOfSize({32, 24})};
    host::VirtualPanel panel{settings.panel};
    DcsDisplayOf<> display{panel, settings};
    FakePlatform platform;
    std::vector<std::byte> memory;
    Engine engine;
};

}  // namespace daub::test

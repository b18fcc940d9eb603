// An engine that takes a step when told to, and whose frames are checked against a full repaint.
#pragma once

#include <gtest/gtest.h>

#include <vector>

#include "engine/rig.h"

namespace daub::test {

struct Stage : Extension {
    explicit Stage(
        const PanelSettings& settings = {host::panelOfSize({160, 120})},
        Game (*adjust)(Game) = [](Game game) { return game; })
        : panel(settings.panel, settings.rotation),
          display(panel, settings),
          game(adjust(Game(scene))),
          memory(game.bytesFor(panel.size())),
          engine(game, platform, display, memory) {
        engine.attach(*this);
    }

    void steps(int count = 1) {
        while (count-- > 0) {
            sent.clear();
            engine.advance();
            platform.clock += kStep;
        }
    }
    void hold(Button button, bool isDown = true) {
        platform.input.down.set(button, isDown);
        steps();
    }
    void tap(Button button) {
        hold(button);
        hold(button, false);
    }
    void touch(Point at) {
        platform.input.pointer = at;
        hold(Button::Pointer);
    }
    void lift() {
        platform.input.pointer.reset();
        hold(Button::Pointer, false);
    }
    void tap(Point at) {
        touch(at);
        lift();
    }
    /// Runs `action` in the next update, after what the scene usually does.
    void inUpdate(const std::function<void(Tick&)>& action) {
        once = action;
        platform.input.wheel = engine.isAsleep() ? 1 : 0;
        steps();
        platform.input.wheel = 0;
    }

    std::vector<Rgb565> glass() const {
        std::vector<Rgb565> pixels(
            static_cast<std::size_t>(panel.size().width * panel.size().height));
        panel.read({0, 0, panel.size().width, panel.size().height}, pixels.data());
        return pixels;
    }
    /// Whether repainting everything changes nothing.
    bool isExact() {
        const std::vector<Rgb565> before = glass();
        engine.screen().forceFullRedraw();
        engine.screen().present([this](Renderer& r) { engine.draw(r); });
        return glass() == before;
    }
    bool shows(Point at, Color color) {
        return panel.at(at.x, at.y) == engine.screen().palette().shown(color);
    }

    void onSend(const Rect& area) override { sent.push_back(area); }
    void afterUpdate(Tick& tick) override {
        if (const auto action = std::exchange(once, {})) action(tick);
    }

    Puppet scene;
    host::VirtualPanel panel;
    DcsDisplayOf<> display;
    FakePlatform platform;
    Game game;
    std::vector<std::byte> memory;
    Engine engine;
    std::vector<Rect> sent;  ///< in the last step
    std::function<void(Tick&)> once;
};

}  // namespace daub::test

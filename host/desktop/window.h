// A window that a game draws on directly: all that an `Engine` needs, in one object.
//
//     auto window = openWindow(Backend::Any, settings);
//     Engine engine(game, *window, *window, memory);
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <vector>

#include "daub/engine/platform.h"
#include "desktop/canvas.h"
#include "desktop/input_queue.h"

namespace daub::host {

inline Microseconds steadyTime() {
    const auto time = std::chrono::steady_clock::now().time_since_epoch();
    return std::chrono::duration_cast<std::chrono::microseconds>(time).count();
}

class Window : public Canvas, public Platform {
public:
    virtual ~Window() = default;

    Microseconds now() override { return steadyTime(); }
    std::uint32_t bounceTime() const override { return 0; }

    /// Why the window ended the game, if it was not closed: the desktop went away, say.
    virtual std::string failure() const { return {}; }

protected:
    using Canvas::Canvas;
};

/// A window in memory, with a clock that moves only by being waited for.
class HeadlessWindow final : public Window {
public:
    explicit HeadlessWindow(const WindowSettings& settings) : Window(settings) {
        resize(settings.firstSize());
    }

    void resize(Size size) {
        pixels_.assign(static_cast<std::size_t>(size.width) * size.height, 0);
        Canvas::resize(size);
    }
    InputQueue& input() { return input_; }

    Microseconds now() override { return now_; }
    bool waitUntil(Microseconds deadline, Wake wake) override {
        const bool isWoken = wake == Wake::OnInput && input_.hasNews();
        if (deadline != kNever && !isWoken) now_ = std::max(now_, deadline);
        return true;
    }
    RawInput readInput(Step /*step*/) override { return input_.read(); }

private:
    Pixels acquire() override { return {pixels_.data(), windowSize().width}; }
    void present(Span<const Rect> /*damage*/) override {}

    std::vector<std::uint32_t> pixels_;
    InputQueue input_;
    Microseconds now_ = 0;
};

}  // namespace daub::host

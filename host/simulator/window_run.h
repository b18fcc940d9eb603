// A run of a game straight on a window, with no virtual panel: a desktop program.
#pragma once

#include <functional>
#include <memory>

#include "desktop/window.h"
#include "simulator/run.h"

namespace daub::host {

/// Throws a `Failure`.
using OpenDirectWindow = std::function<std::unique_ptr<Window>(Backend, const WindowSettings&)>;

class WindowRun final : public Run {
public:
    /// `screen` is the size to start with. `openWindow` is needed unless the run is headless.
    WindowRun(const Game& game, Size screen, const Options& options,
              const OpenDirectWindow& openWindow = {});

    /// Also throws a `Failure` if the desktop has gone away.
    void run();

    Window& window() { return *window_; }

private:
    Platform& machine() override { return *window_; }
    bool canSeeWholeScreen() const override { return window_->isWhollyInWindow(); }

    std::unique_ptr<Window> window_;
};

}  // namespace daub::host

#include "simulator/window_run.h"

#include <algorithm>

#include "desktop/failure.h"

namespace daub::host {

WindowRun::WindowRun(const Game& game, Size screen, const Options& options,
                     const OpenDirectWindow& openWindow)
    : Run(options) {
    const WindowSettings settings = {game.name(), screen, std::max(options.scale, 1),
                                     game.isResizable(), game.hasKeyboard()};
    window_ = options.isHeadless ? std::make_unique<HeadlessWindow>(settings)
                                 : openWindow(options.backend, settings);
    start(game, *window_, *window_, game.isResizable() ? Size{kMaxSide, kMaxSide} : screen);
}

void WindowRun::run() {
    Run::run();
    if (!window_->failure().empty()) throw Failure(window_->failure());
}

}  // namespace daub::host

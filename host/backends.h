// Chooses a window system.
#pragma once

#include <memory>

#include "desktop/window.h"
#include "simulator/options.h"

namespace daub::host {

/// `Backend::Any` is Wayland if a compositor answers, and SDL otherwise. Throws a `Failure`.
std::unique_ptr<Window> openWindow(Backend backend, const WindowSettings& settings);

}  // namespace daub::host

// A window on SDL2 that a game draws on directly.
#pragma once

#include <memory>

#include "desktop/window.h"

namespace daub::host {

/// Only one can be open at a time. Throws a `Failure` that says what to do if there is no display.
std::unique_ptr<Window> openDirectSdlWindow(const WindowSettings& settings);

}  // namespace daub::host

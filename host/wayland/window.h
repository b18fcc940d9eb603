// A window on Wayland, drawn in shared memory; see docs/wayland.md.
#pragma once

#include <memory>

#include "desktop/window.h"

namespace daub::host {

/// Throws a `Failure` that says what to do if there is no compositor.
std::unique_ptr<Window> openWaylandWindow(const WindowSettings& settings);

}  // namespace daub::host

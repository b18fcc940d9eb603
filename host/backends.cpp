#include "backends.h"

#include <cstdlib>

#include "desktop/failure.h"
#include "sdl/direct_window.h"
#include "wayland/window.h"

namespace daub::host {

std::unique_ptr<Window> openWindow(Backend backend, const WindowSettings& settings) {
    if (backend == Backend::Wayland) return openWaylandWindow(settings);
    // With neither of these libwayland cannot connect, and would print a complaint.
    const bool mayHaveWayland = std::getenv("WAYLAND_DISPLAY") || std::getenv("XDG_RUNTIME_DIR");
    if (backend == Backend::Any && mayHaveWayland) {
        try {
            return openWaylandWindow(settings);
        } catch (const Failure&) {
            return openDirectSdlWindow(settings);
        }
    }
    return openDirectSdlWindow(settings);
}

}  // namespace daub::host

// Stands in for the back end where its libraries are not to be had.
#include "desktop/failure.h"
#include "wayland/window.h"

namespace daub::host {

std::unique_ptr<Window> openWaylandWindow(const WindowSettings& /*settings*/) {
    throw Failure("this program was built without Wayland; use --backend sdl");
}

}  // namespace daub::host

// Turns a Wayland pointer's events into a game's input, and gives the pointer its arrow.
#pragma once

#include <wayland-client.h>
#include <wayland-cursor.h>

#include <cstdint>

#include "desktop/canvas.h"
#include "desktop/input_queue.h"
#include "wayland/connection.h"

namespace daub::host::wayland {

class Mouse {
public:
    /// `canvas` is what `surface` shows. Other surfaces, such as the title bar, are not its
    /// business.
    Mouse(wl_seat* seat, InputQueue& input, const Connection& connection, wl_surface* surface,
          const Canvas& canvas);
    Mouse(const Mouse&) = delete;
    Mouse& operator=(const Mouse&) = delete;
    ~Mouse() { input_.loseMouse(true); }

    /// After a resize, another part of the screen lies under a mouse that has not moved.
    void locate();

private:
    void onEnter(std::uint32_t serial, wl_surface* surface, wl_fixed_t x, wl_fixed_t y);
    void onLeave(std::uint32_t serial, wl_surface* surface);
    void onMotion(std::uint32_t time, wl_fixed_t x, wl_fixed_t y);
    void onButton(std::uint32_t serial, std::uint32_t time, std::uint32_t code,
                  std::uint32_t state);
    void onAxis(std::uint32_t time, std::uint32_t axis, wl_fixed_t distance);
    void onNotches(std::uint32_t axis, std::int32_t notches);
    void showArrow(std::uint32_t serial);

    InputQueue& input_;
    const Connection& connection_;
    wl_surface* surface_;
    const Canvas& canvas_;
    Owned<wl_pointer> proxy_;
    Owned<wl_cursor_theme> theme_;
    Owned<wl_surface> arrow_;
    int themeDensity_ = 0;

    bool isInside_ = false;
    wl_fixed_t x_ = 0;
    wl_fixed_t y_ = 0;
    wl_fixed_t scrolled_ = 0;  // by a touchpad, and not yet a whole notch
    bool hasNotches_ = false;  // they stand for the distance that follows
};

}  // namespace daub::host::wayland

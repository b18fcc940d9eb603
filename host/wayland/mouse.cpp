#include "wayland/mouse.h"

#include <linux/input-event-codes.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <utility>

namespace daub::host::wayland {
namespace {

constexpr int kUnitsInNotch = 10;
constexpr int kUsualArrowSize = 24;

}  // namespace

Mouse::Mouse(wl_seat* seat, InputQueue& input, const Connection& connection, wl_surface* surface,
             const Canvas& canvas)
    : input_(input),
      connection_(connection),
      surface_(surface),
      canvas_(canvas),
      proxy_(wl_seat_get_pointer(seat)),
      arrow_(wl_compositor_create_surface(connection.compositor())) {
    static constexpr auto kListener = [] {
        wl_pointer_listener listener{};
        listener.enter = kCall<&Mouse::onEnter>;
        listener.leave = kCall<&Mouse::onLeave>;
        listener.motion = kCall<&Mouse::onMotion>;
        listener.button = kCall<&Mouse::onButton>;
        listener.axis = kCall<&Mouse::onAxis>;
        listener.frame = kIgnore;
        listener.axis_source = kIgnore;
        listener.axis_stop = kIgnore;
        listener.axis_discrete = kCall<&Mouse::onNotches>;
        return listener;
    }();
    wl_pointer_add_listener(proxy_.get(), &kListener, this);
}

void Mouse::onEnter(std::uint32_t serial, wl_surface* surface, wl_fixed_t x, wl_fixed_t y) {
    isInside_ = surface == surface_;
    if (isInside_) showArrow(serial);
    onMotion(0, x, y);
}

// A drag keeps the pointer on its surface, so one that leaves has been taken away.
void Mouse::onLeave(std::uint32_t /*serial*/, wl_surface* /*surface*/) {
    isInside_ = false;
    input_.loseMouse(true);
}

void Mouse::onMotion(std::uint32_t /*time*/, wl_fixed_t x, wl_fixed_t y) {
    x_ = x;
    y_ = y;
    locate();
}

void Mouse::locate() {
    if (!isInside_) return;
    const auto inPixels = [&](wl_fixed_t units) {
        return static_cast<int>(std::floor(wl_fixed_to_double(units) * connection_.density()));
    };
    input_.moveMouse(canvas_.toScreen({inPixels(x_), inPixels(y_)}), canvas_.size());
}

void Mouse::onButton(std::uint32_t /*serial*/, std::uint32_t /*time*/, std::uint32_t code,
                     std::uint32_t state) {
    const bool isDown = isInside_ && state == WL_POINTER_BUTTON_STATE_PRESSED;
    if (code == BTN_LEFT) input_.setMouseButton(Button::Pointer, isDown);
    if (code == BTN_RIGHT) input_.setMouseButton(Button::PointerRight, isDown);
    if (code == BTN_MIDDLE) input_.setMouseButton(Button::PointerMiddle, isDown);
}

// Wayland counts towards the user, and a game away.
void Mouse::onNotches(std::uint32_t axis, std::int32_t notches) {
    if (!isInside_ || axis != WL_POINTER_AXIS_VERTICAL_SCROLL) return;
    input_.turnWheel(-notches);
    hasNotches_ = true;
}

void Mouse::onAxis(std::uint32_t /*time*/, std::uint32_t axis, wl_fixed_t distance) {
    if (!isInside_ || axis != WL_POINTER_AXIS_VERTICAL_SCROLL) return;
    scrolled_ = std::exchange(hasNotches_, false) ? 0 : scrolled_ + distance;
    input_.turnWheel(-(scrolled_ / wl_fixed_from_int(kUnitsInNotch)));
    scrolled_ %= wl_fixed_from_int(kUnitsInNotch);
}

void Mouse::showArrow(std::uint32_t serial) {
    const int density = connection_.density();
    if (std::exchange(themeDensity_, density) != density) {
        const char* const setting = std::getenv("XCURSOR_SIZE");
        const int size = setting != nullptr ? std::min(std::atoi(setting), 256) : 0;
        theme_.reset(wl_cursor_theme_load(std::getenv("XCURSOR_THEME"),
                                          (size > 0 ? size : kUsualArrowSize) * density,
                                          connection_.shm()));
    }
    const wl_cursor* const cursor =
        theme_ ? wl_cursor_theme_get_cursor(theme_.get(), "left_ptr") : nullptr;
    if (cursor == nullptr) return;

    // A theme may have no picture of a size that the density divides.
    wl_cursor_image* const image = cursor->images[0];
    const int scale = image->width % density == 0 && image->height % density == 0 ? density : 1;
    wl_pointer_set_cursor(proxy_.get(), serial, arrow_.get(),
                          static_cast<int>(image->hotspot_x) / scale,
                          static_cast<int>(image->hotspot_y) / scale);
    wl_surface_set_buffer_scale(arrow_.get(), scale);
    wl_surface_attach(arrow_.get(), wl_cursor_image_get_buffer(image), 0, 0);
    wl_surface_damage_buffer(arrow_.get(), 0, 0, INT32_MAX, INT32_MAX);
    wl_surface_commit(arrow_.get());
}

}  // namespace daub::host::wayland

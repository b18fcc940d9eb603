// Owning pointers and listeners for C libraries.
#pragma once

#include <libdecor.h>
#include <wayland-client.h>
#include <wayland-cursor.h>
#include <xkbcommon/xkbcommon.h>

#include <memory>

namespace daub::host::wayland {

struct Destroyer {
    void operator()(libdecor* it) const { libdecor_unref(it); }
    void operator()(libdecor_frame* it) const { libdecor_frame_unref(it); }
    void operator()(libdecor_state* it) const { libdecor_state_free(it); }
    void operator()(wl_buffer* it) const { wl_buffer_destroy(it); }
    void operator()(wl_callback* it) const { wl_callback_destroy(it); }
    void operator()(wl_compositor* it) const { wl_compositor_destroy(it); }
    void operator()(wl_cursor_theme* it) const { wl_cursor_theme_destroy(it); }
    void operator()(wl_display* it) const { wl_display_disconnect(it); }
    void operator()(wl_keyboard* it) const { wl_keyboard_destroy(it); }
    void operator()(wl_output* it) const { wl_output_destroy(it); }
    void operator()(wl_pointer* it) const { wl_pointer_destroy(it); }
    void operator()(wl_registry* it) const { wl_registry_destroy(it); }
    void operator()(wl_seat* it) const { wl_seat_destroy(it); }
    void operator()(wl_shm* it) const { wl_shm_destroy(it); }
    void operator()(wl_shm_pool* it) const { wl_shm_pool_destroy(it); }
    void operator()(wl_surface* it) const { wl_surface_destroy(it); }
    void operator()(xkb_context* it) const { xkb_context_unref(it); }
    void operator()(xkb_keymap* it) const { xkb_keymap_unref(it); }
    void operator()(xkb_state* it) const { xkb_state_unref(it); }
};

template <class T>
using Owned = std::unique_ptr<T, Destroyer>;

/// Stands in a listener for an event that is of no interest, whatever its parameters.
inline constexpr auto kIgnore = [](auto... /*arguments*/) {};

/// Stands in a listener for a member function of the listener's user data. The function takes the
/// event's parameters after the object that it came from.
template <auto Method>
inline constexpr auto kCall = nullptr;

template <class Self, class... Parameters, void (Self::*Method)(Parameters...)>
inline constexpr auto kCall<Method> = [](void* self, auto* /*sender*/, Parameters... arguments) {
    (static_cast<Self*>(self)->*Method)(arguments...);
};

}  // namespace daub::host::wayland

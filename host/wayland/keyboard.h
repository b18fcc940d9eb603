// Turns a Wayland keyboard's events into buttons and typed keys.
#pragma once

#include <wayland-client.h>
#include <xkbcommon/xkbcommon.h>

#include <bitset>
#include <cstdint>

#include "daub/engine/platform.h"
#include "desktop/input_queue.h"
#include "wayland/handles.h"

namespace daub::host::wayland {

class Keyboard {
public:
    /// `isForTyping` is the game's `hasKeyboard`.
    Keyboard(wl_seat* seat, InputQueue& input, bool isForTyping);
    Keyboard(const Keyboard&) = delete;
    Keyboard& operator=(const Keyboard&) = delete;
    ~Keyboard() { releaseAll(); }

    /// Compositors leave it to their clients to repeat a held key.
    Microseconds nextRepeat() const { return repeatAt_; }
    void repeatIfDue(Microseconds now);

private:
    void onKeymap(std::uint32_t format, std::int32_t file, std::uint32_t size);
    void onLeave(std::uint32_t /*serial*/, wl_surface* /*surface*/) { releaseAll(); }
    void onKey(std::uint32_t serial, std::uint32_t time, std::uint32_t code, std::uint32_t state);
    void onModifiers(std::uint32_t serial, std::uint32_t pressed, std::uint32_t latched,
                     std::uint32_t locked, std::uint32_t layout);
    void onRepeatInfo(std::int32_t rate, std::int32_t delay);

    void releaseAll();
    char32_t typedBy(std::uint32_t code) const;

    InputQueue& input_;
    bool isForTyping_;
    Owned<wl_keyboard> proxy_;
    Owned<xkb_state> state_;
    std::bitset<256> down_;

    std::uint32_t repeatedCode_ = 0;
    Microseconds repeatAt_ = kNever;
    Microseconds repeatDelay_ = 400'000;
    Microseconds repeatPeriod_ = 40'000;  // 0 for no repeat
};

}  // namespace daub::host::wayland

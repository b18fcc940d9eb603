#include "wayland/keyboard.h"

#include <linux/input-event-codes.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>

#include "desktop/key_bindings.h"
#include "desktop/window.h"

namespace daub::host::wayland {
namespace {

constexpr std::uint32_t kXkbOffset = 8;

constexpr BoundKeys kCodes = {KEY_UP, KEY_DOWN,  KEY_LEFT,    KEY_RIGHT,    KEY_W, KEY_S,
                              KEY_A,  KEY_D,     KEY_Z,       KEY_SPACE,    KEY_X, KEY_C,
                              KEY_V,  KEY_ENTER, KEY_KPENTER, KEY_BACKSPACE};

// The codes run along each row of the keyboard.
char32_t usLetterAt(std::uint32_t code) {
    if (code >= KEY_Q && code <= KEY_P) return U"qwertyuiop"[code - KEY_Q];
    if (code >= KEY_A && code <= KEY_L) return U"asdfghjkl"[code - KEY_A];
    if (code >= KEY_Z && code <= KEY_M) return U"zxcvbnm"[code - KEY_Z];
    return 0;
}

}  // namespace

Keyboard::Keyboard(wl_seat* seat, InputQueue& input, bool isForTyping)
    : input_(input), isForTyping_(isForTyping), proxy_(wl_seat_get_keyboard(seat)) {
    static constexpr wl_keyboard_listener kListener = {
        kCall<&Keyboard::onKeymap>,    kIgnore,
        kCall<&Keyboard::onLeave>,     kCall<&Keyboard::onKey>,
        kCall<&Keyboard::onModifiers>, kCall<&Keyboard::onRepeatInfo>};
    wl_keyboard_add_listener(proxy_.get(), &kListener, this);
}

void Keyboard::onKeymap(std::uint32_t format, std::int32_t file, std::uint32_t size) {
    void* const memory = format == WL_KEYBOARD_KEYMAP_FORMAT_XKB_V1
                             ? mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file, 0)
                             : MAP_FAILED;
    close(file);
    state_.reset();
    if (memory == MAP_FAILED) return;
    const auto* const text = static_cast<const char*>(memory);
    const Owned<xkb_context> context(xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES));
    const Owned<xkb_keymap> keymap(
        xkb_keymap_new_from_buffer(context.get(), text, strnlen(text, size),
                                   XKB_KEYMAP_FORMAT_TEXT_V1, XKB_KEYMAP_COMPILE_NO_FLAGS));
    if (keymap) state_.reset(xkb_state_new(keymap.get()));
    munmap(memory, size);
}

void Keyboard::onKey(std::uint32_t /*serial*/, std::uint32_t /*time*/, std::uint32_t code,
                     std::uint32_t state) {
    const bool isDown = state != WL_KEYBOARD_KEY_STATE_RELEASED;
    if (code < down_.size()) down_[code] = isDown;
    input_.setKeys(buttonsOf(kCodes, isForTyping_, [&](int key) { return down_[key]; }));
    if (!isDown) {
        if (code == repeatedCode_) repeatAt_ = kNever;
        return;
    }
    const char32_t typed = typedBy(code);
    if (!isForTyping_) {
        if (typed == keys::kEscape) input_.quit();
    } else if (typed != 0) {
        input_.type(typed);
        repeatedCode_ = code;
        repeatAt_ = repeatPeriod_ != 0 ? steadyTime() + repeatDelay_ : kNever;
    }
}

void Keyboard::onModifiers(std::uint32_t /*serial*/, std::uint32_t pressed, std::uint32_t latched,
                           std::uint32_t locked, std::uint32_t layout) {
    if (state_) xkb_state_update_mask(state_.get(), pressed, latched, locked, 0, 0, layout);
}

void Keyboard::onRepeatInfo(std::int32_t rate, std::int32_t delay) {
    repeatPeriod_ = rate > 0 ? std::max(1'000'000 / rate, 1000) : 0;
    repeatDelay_ = Microseconds{1000} * std::max(delay, 0);
    repeatAt_ = kNever;
}

// Repeats do not pile up behind a game that is slow to read them.
void Keyboard::repeatIfDue(Microseconds now) {
    if (now < repeatAt_) return;
    repeatAt_ = now + repeatPeriod_;
    const char32_t typed = typedBy(repeatedCode_);
    if (typed != 0 && !input_.hasNews()) input_.type(typed);
}

void Keyboard::releaseAll() {
    down_.reset();
    input_.setKeys({});
    repeatAt_ = kNever;
}

char32_t Keyboard::typedBy(std::uint32_t code) const {
    if (!state_) return 0;
    const auto isOn = [&](const char* modifier) {
        return xkb_state_mod_name_is_active(state_.get(), modifier, XKB_STATE_MODS_EFFECTIVE) > 0;
    };
    const xkb_keysym_t symbol = xkb_state_key_get_one_sym(state_.get(), code + kXkbOffset);
    if (isOn(XKB_MOD_NAME_ALT) || isOn(XKB_MOD_NAME_LOGO)) return 0;
    if (!isOn(XKB_MOD_NAME_CTRL)) return xkb_keysym_to_utf32(symbol);
    const char32_t plain = xkb_keysym_to_utf32(xkb_keysym_to_lower(symbol));
    return plain != 0 ? shortcutOf(plain, usLetterAt(code)) : 0;
}

}  // namespace daub::host::wayland

// Which keys stand for a game's buttons, and for shortcuts. Buttons go by place and not by letter,
// so that they lie together in every layout.
#pragma once

#include <array>
#include <cstddef>

#include "daub/input/button.h"

namespace daub::host {

/// A window system's codes for the places of: the arrows up, down, left and right, W, S, A, D, Z,
/// Space, X, C, V, Enter, the keypad's Enter and Backspace.
using BoundKeys = std::array<int, 16>;

/// A game that is typed at keeps only the arrows as buttons.
template <class IsDown>
Buttons buttonsOf(const BoundKeys& codes, bool isForTyping, IsDown isDown) {
    constexpr std::size_t kArrows = 4;
    constexpr std::array<Button, BoundKeys().size()> kButtons = {
        Button::Up,   Button::Down,  Button::Left,  Button::Right, Button::Up, Button::Down,
        Button::Left, Button::Right, Button::A,     Button::A,     Button::B,  Button::X,
        Button::Y,    Button::Start, Button::Start, Button::Select};
    Buttons down;
    for (std::size_t i = 0; i < (isForTyping ? kArrows : codes.size()); ++i) {
        if (isDown(codes[i])) down.set(kButtons[i]);
    }
    return down;
}

/// What a key types with Ctrl. `usLetter` is the letter at its place on a US keyboard, or 0. It
/// stands in for a key outside ASCII, so that Ctrl+S also saves in Russian or Greek.
constexpr char32_t shortcutOf(char32_t key, char32_t usLetter) {
    return keys::ctrl(key > 127 && usLetter != 0 ? usLetter : key);
}

}  // namespace daub::host

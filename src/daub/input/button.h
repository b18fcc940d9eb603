// The buttons that a game can ask about, and what a platform reports of them.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>

#include "daub/base/geometry.h"

namespace daub {

enum class Button : std::uint8_t {
    Up,
    Down,
    Left,
    Right,
    A,
    B,
    X,
    Y,
    Start,
    Select,
    Pointer,  ///< a finger on the screen, or the mouse's main button
    PointerRight,
    PointerMiddle,
};

inline constexpr int kButtonCount = static_cast<int>(Button::PointerMiddle) + 1;

/// A set of buttons.
struct Buttons {
    std::uint32_t bits = 0;

    static constexpr Buttons of(std::initializer_list<Button> list) {
        Buttons buttons;
        for (const Button button : list) buttons.set(button);
        return buttons;
    }

    constexpr bool has(Button button) const { return (bits & maskOf(button)) != 0; }
    constexpr void set(Button button, bool isIn = true) {
        bits = isIn ? bits | maskOf(button) : bits & ~maskOf(button);
    }
    constexpr bool isEmpty() const { return bits == 0; }

private:
    static constexpr std::uint32_t maskOf(Button button) { return 1U << static_cast<int>(button); }
};

/// What `Input::typed` gives for keys that are not letters.
namespace keys {

inline constexpr char32_t kBackspace = 0x08;
inline constexpr char32_t kTab = 0x09;
inline constexpr char32_t kEnter = 0x0D;
inline constexpr char32_t kEscape = 0x1B;
inline constexpr char32_t kDelete = 0x7F;
/// A key pressed with Ctrl: `ctrl('z')`. A letter is in lower case.
constexpr char32_t ctrl(char32_t key) { return key | 0x4000'0000; }

}  // namespace keys

/// The controls at one moment, as the hardware gives them.
struct RawInput {
    Buttons down;                  ///< bouncing or not
    std::optional<Point> pointer;  ///< in the display's pixels; none while nothing points at it
    int wheel = 0;                 ///< notches since the last reading, positive away from the user
    bool wantsToQuit = false;      ///< the window was closed, say
    char32_t typed = 0;            ///< see `Input::typed`
    /// On a screen that can feel two. Only on-screen buttons heed it.
    std::optional<Point> secondFinger = {};
};

}  // namespace daub

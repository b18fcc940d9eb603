// All that can be asked of the program, with its key and its button. The menu lists this table.
#pragma once

#include <daub.h>

#include <array>
#include <optional>
#include <string_view>

namespace life {

enum class Command : std::uint8_t {
    RunOrPause,
    Step,
    Faster,
    Slower,
    NextPattern,
    PreviousPattern,
    Pen,
    Rotate,
    Flip,
    Undo,
    Clear,
    Randomize,
    ZoomIn,
    ZoomOut,
    Center,
    Lines,
    Menu,
    Save,
    Quit,
};

struct Binding {
    Command command;
    const char* label;
    const char* keyName;
    std::array<char32_t, 3> keys;  ///< letters in lower case; the rest are 0
    const char* buttonName = "";
    std::optional<daub::Button> button = {};
};

inline constexpr std::array<Binding, 19> kBindings = {{
    {Command::RunOrPause, "Run or pause", "Space", {' '}, "Start", daub::Button::Start},
    {Command::Step, "One generation", "N", {'n'}, "Y", daub::Button::Y},
    {Command::Faster, "Faster", ".", {'.', '>', ']'}},
    {Command::Slower, "Slower", ",", {',', '<', '['}},
    {Command::NextPattern, "Next pattern", "P", {'p', daub::keys::kTab}, "B", daub::Button::B},
    {Command::PreviousPattern, "Previous pattern", "O", {'o'}},
    {Command::Pen, "Back to the pen", "Esc", {daub::keys::kEscape, 'd'}},
    {Command::Rotate, "Rotate the pattern", "R", {'r'}, "X", daub::Button::X},
    {Command::Flip, "Flip the pattern", "F", {'f'}},
    {Command::Undo, "Undo", "Ctrl+Z", {daub::keys::ctrl('z'), 'u'}},
    {Command::Clear, "Clear", "C", {'c'}},
    {Command::Randomize, "Randomise", "X", {'x'}},
    {Command::ZoomIn, "Zoom in", "+", {'+', '='}},
    {Command::ZoomOut, "Zoom out", "-", {'-'}},
    {Command::Center, "Find the live cells", "0", {'0'}},
    {Command::Lines, "Grid lines", "G", {'g'}},
    {Command::Menu, "This menu", "H", {'h', '?'}, "Select", daub::Button::Select},
    {Command::Save, "Save", "Ctrl+S", {daub::keys::ctrl('s')}},
    {Command::Quit, "Quit", "Ctrl+Q", {daub::keys::ctrl('q')}},
}};

/// A board has nowhere to save to, and nothing to quit to.
constexpr daub::Span<const Binding> bindingsFor(bool hasKeyboard) {
    return {kBindings.data(), kBindings.size() - (hasKeyboard ? 0 : 2)};
}

}  // namespace life

// The colours, type and spacing that every widget of an interface shares.
#pragma once

#include "daub/render/renderer.h"

namespace daub::ui {

/// The defaults suit the default palette.
struct Theme {
    Font font = {};
    int scale = 1;    ///< of the text; 2 makes targets that a finger can hit
    int padding = 4;  ///< inside a control or a panel
    int gap = 4;      ///< between the widgets of a row, a column or a grid

    Color panel = Color::Navy;
    Color border = Color::Gray;
    Color face = Color::DarkGray;  ///< of a control
    Color text = Color::White;
    Color disabled = Color::Gray;  ///< text
    Color accent = Color::Blue;    ///< ticks, filled bars, chosen rows, and what is being pressed
    Color focus = Color::Yellow;

    constexpr TextStyle textStyle() const { return TextStyle{font}.scaled(scale); }
    constexpr int lineHeight() const { return font.lineHeight() * textStyle().scale; }
    int widthOf(std::string_view line) const { return font.measure(line, textStyle().scale).width; }
};

}  // namespace daub::ui

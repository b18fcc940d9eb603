// Two choices near the foot of the screen, each large enough for a finger.
#pragma once

#include "music.h"

namespace starling {

class Menu {
public:
    enum class Choice : std::uint8_t { None, First, Second };

    Menu() {
        ui::Theme theme;
        theme.font = assets::arcade;
        theme.face = Color::Navy;
        theme.focus = Color::Cyan;
        screen_.setTheme(theme);
        first_.setLeastSize({112, 26});
        second_.setLeastSize({112, 26});
    }

    void open(const char* first, const char* second) {
        first_.setText(first);
        renameSecond(second);
        screen_.setFocus(first_);
    }
    void renameSecond(const char* text) { second_.setText(text); }

    /// Start is a short cut to the first.
    Choice update(Tick& tick) {
        screen_.update(tick);
        const bool isFirst = first_.wasClicked() || tick.input.pressed(Button::Start);
        if (!isFirst && !second_.wasClicked()) return Choice::None;
        audio.play(effect::kSelect);
        return isFirst ? Choice::First : Choice::Second;
    }

    void draw(Renderer& r) const { screen_.draw(r); }

private:
    ui::Button first_;
    ui::Button second_;
    ui::Column column_{first_, second_};
    ui::Anchor bottom_{ui::Place::Bottom, column_};
    ui::Padding margin_{26, bottom_};
    ui::Interface screen_{margin_};
};

}  // namespace starling

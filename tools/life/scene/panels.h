// What is drawn round and over the board: a status bar, and a menu that is also the help.
#pragma once

#include <daub.h>

#include <optional>

#include "scene/board.h"
#include "scene/commands.h"

namespace life {

using Message = daub::Text<160>;

struct StatusBar {
    static daub::Rect areaOn(daub::Size screen);

    void draw(daub::Renderer& r) const;

    Generation generation = 0;
    int population = 0;
    int speed = 0;
    bool isRunning = false;
    const char* tool = "";
    const char* hint = "";
    Message message;  ///< shown in place of the tool and the hint
};

class Menu {
public:
    explicit Menu(bool hasKeyboard) : rows_(bindingsFor(hasKeyboard)), hasKeyboard_(hasKeyboard) {}

    /// Follows the D-pad, the wheel and the pointer. Gives the row that is chosen, if one is; a
    /// click beside the menu chooses `Command::Menu`, which closes it.
    std::optional<Command> update(const daub::Tick& tick);
    int selection() const { return selection_; }
    daub::Rect areaOn(daub::Size screen) const { return layoutOn(screen).box; }
    void draw(daub::Renderer& r) const;

private:
    struct Layout {
        daub::Rect box;
        int scale;
        int rowHeight;
        int rows;   // that fit
        int notes;  // lines under them
        daub::Rect row(int index) const;
    };

    Layout layoutOn(daub::Size screen) const;
    int count() const { return static_cast<int>(rows_.size()); }

    daub::Span<const Binding> rows_;
    bool hasKeyboard_;
    int selection_ = 0;
    int firstShown_ = 0;
};

}  // namespace life

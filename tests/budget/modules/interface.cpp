// Budget: Interface, 16 widgets
// Symbols: daub::ui::
#include <daub.h>

#include "../program.h"

namespace {
// One of every kind, and a few more.
struct Widgets {
    daub::ui::Label title{"Title"};
    daub::ui::Label note{"Note"};
    daub::ui::Icon icon;
    daub::ui::Button yes{"Yes"};
    daub::ui::Button no{"No"};
    daub::ui::Checkbox box{"Box"};
    daub::ui::Slider slider{0, 9, 3};
    daub::ui::ProgressBar bar;
    daub::ui::List list;
    daub::ui::Dialog dialog;
    daub::ui::Row row{icon, title};
    daub::ui::Grid grid{2, yes, no};
    daub::ui::Column column{box, slider, bar};
    daub::ui::Panel panel{row, note, column, list, grid};
    daub::ui::Anchor anchor{daub::ui::Place::Center, panel};
    daub::ui::Padding padding{4, anchor, dialog};
    daub::ui::Interface root{padding};
} widgets;
}  // namespace

void budget::update(daub::Tick& tick) {
    widgets.root.update(tick);
    if (widgets.yes.wasClicked()) widgets.dialog.say(tick, "Hello");
}
void budget::draw(daub::Renderer& r) { widgets.root.draw(r); }

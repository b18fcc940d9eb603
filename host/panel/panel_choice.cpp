#include "panel/panel_choice.h"

#include "daub/display/panels.h"
#include "panel/virtual_panel.h"

namespace daub::host {

Panel panelFor(const Game& game) {
    if (game.isScaled() && game.size().width < 240 && game.size().height < 240) {
        return panels::st7789_240x240;
    }
    for (const Panel* preset : panels::kAll) {
        if (detail::turned(preset->glass.size(), rotationFor(game, *preset)) == game.size())
            return *preset;
    }
    return panelOfSize(game.size());
}

Rotation rotationFor(const Game& game, const Panel& panel) {
    const auto shapeOf = [](Size size) {
        return size.width > size.height ? 1 : size.width < size.height ? -1 : 0;
    };
    return shapeOf(game.size()) * shapeOf(panel.glass.size()) < 0 ? Rotation::Quarter
                                                                  : Rotation::None;
}

}  // namespace daub::host

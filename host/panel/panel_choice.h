// Which panel suits a game.
#pragma once

#include "daub/display/panel.h"
#include "daub/engine/game.h"

namespace daub::host {

/// The first preset of the game's size, either way up, or else a made-up one. A small game that is
/// scaled gets 240x240, to show it.
Panel panelFor(const Game& game);

/// Sideways if the game is wide and the panel tall, or the other way round.
Rotation rotationFor(const Game& game, const Panel& panel);

}  // namespace daub::host

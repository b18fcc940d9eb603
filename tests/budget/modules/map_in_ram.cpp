// Budget: Tile map of 32x32 cells in RAM
// Symbols: TileGrid
#include <daub.h>

#include "../art.h"
#include "../program.h"

namespace {
daub::TileGridOf<32, 32> grid({budget::kSheet});
}

void budget::update(daub::Tick& tick) { grid.set(static_cast<int>(tick.step), 0, 1); }
void budget::draw(daub::Renderer& r) { r.drawTileMap(grid); }

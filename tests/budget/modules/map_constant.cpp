// Budget: Tile map of 32x32 constant cells
// Symbols: TileMap|TileLayer
// Takes no RAM.
#include <daub.h>

#include "../art.h"
#include "../program.h"

void budget::draw(daub::Renderer& r) { r.drawTileMap(kMap); }

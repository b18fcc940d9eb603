// Budget: The same map, with room for 16 changed cells
// Symbols: PatchedTileMap
#include <daub.h>

#include "../art.h"
#include "../program.h"

namespace {
daub::PatchedTileMapOf<16> map(budget::kMap);
}

void budget::update(daub::Tick& /*tick*/) { keep(map.hide(0, 0)); }
void budget::draw(daub::Renderer& r) { r.drawTileMap(map); }

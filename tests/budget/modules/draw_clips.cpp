// Budget: A sprite animated by a clip
// Symbols: Clip::
// Takes no RAM.
#include <daub.h>

#include "../art.h"
#include "../program.h"

namespace {
constexpr daub::Clip kWalk(budget::kSheet, 0, 2, 100);
}

void budget::draw(daub::Renderer& r) { r.drawSprite(kWalk.at(r.time()), 10, 10); }

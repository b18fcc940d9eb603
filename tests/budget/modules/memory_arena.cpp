// Budget: Scene arena of 1,024 bytes
// Symbols: Arena
#include <daub.h>

#include "../program.h"

namespace {
daub::ArenaOf<1024> memory;
daub::SceneArena arena(budget::scene(), memory);
}  // namespace

void budget::update(daub::Tick& /*tick*/) { keep(arena.make<daub::Rect>()); }

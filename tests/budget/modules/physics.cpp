// Budget: Physics, 64 bodies
// Symbols: PhysicsWorld|wholeRoot
#include <daub.h>

#include "../program.h"

namespace {
daub::PhysicsWorldOf<64> world({0, 1});
}

void budget::update(daub::Tick& /*tick*/) {
    world.add(daub::Body(daub::BodyKind::Rigid, daub::Circle{{9, 9}, 4}));
    world.step();
}

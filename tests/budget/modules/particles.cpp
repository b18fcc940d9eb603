// Budget: Particles, 64
// Symbols: Particles::
#include <daub.h>

#include "../program.h"

namespace {
daub::ParticlesOf<64> sparks;
}

void budget::update(daub::Tick& tick) {
    sparks.update(tick);
    sparks.stream(tick, daub::particles::kSparks, daub::Point{9, 9}, 100);
}
void budget::draw(daub::Renderer& r) { sparks.draw(r); }

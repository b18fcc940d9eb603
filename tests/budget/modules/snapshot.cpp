// Budget: Snapshot of draw calls, at the default size
// Symbols: StaticLayerSnapshot
#include <daub.h>

#include "../program.h"

namespace {
daub::StaticLayerSnapshotOf<> scenery;
}

void budget::draw(daub::Renderer& r) {
    scenery.draw(r, [&] { r.fillRect(0, 200, 240, 40, daub::Color::Green); });
}

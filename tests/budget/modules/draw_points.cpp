// Budget: Batch of 64 points
// Symbols: PointBatch|PointsCall
#include <daub.h>

#include "../program.h"

namespace {
daub::PointBatchOf<64> stars;
}

void budget::update(daub::Tick& tick) {
    stars.set(static_cast<int>(tick.step), {9, 9}, daub::Color::White);
}
void budget::draw(daub::Renderer& r) { r.drawPoints(stars); }

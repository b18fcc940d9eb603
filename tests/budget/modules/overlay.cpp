// Budget: Debug overlay, with text
// Symbols: DebugOverlay
#include <daub.h>

#include "../program.h"

namespace {
daub::DebugOverlay overlay;
}

void budget::update(daub::Tick& tick) { tick.attach(overlay); }

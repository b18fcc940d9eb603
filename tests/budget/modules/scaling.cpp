// Budget: Scaling to another resolution
// Symbols: Scale[dr]|Viewport
#include <daub.h>

#include "../board.h"
#include "../program.h"

namespace {
daub::ScaledDisplay scaled(budget::display(), {{120, 120}, daub::Scaling::Fit});
}

void budget::update(daub::Tick& /*tick*/) { keep(scaled); }

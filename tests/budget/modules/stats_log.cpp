// Budget: Statistics log
// Symbols: StatsLog
#include <daub.h>

#include "../program.h"

namespace {
daub::StatsLog statsLog;
}

void budget::update(daub::Tick& tick) { tick.attach(statsLog); }

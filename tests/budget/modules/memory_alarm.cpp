// Budget: Low-memory alarm
// Symbols: LowMemory|Heap
#include <daub.h>

#include "../program.h"

namespace {
daub::LowMemoryAlarm<> lowMemory(8192, [](std::size_t left) { budget::keep(left); });
}

void budget::update(daub::Tick& /*tick*/) { lowMemory.check(); }

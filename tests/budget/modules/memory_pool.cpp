// Budget: Pool of 32 objects of 16 bytes
// Symbols: Pool|Slots::
#include <daub.h>

#include "../program.h"

namespace {
daub::PoolOf<daub::Rect, 32> pool;
}

void budget::update(daub::Tick& /*tick*/) {
    for (const daub::Rect& rect : pool) pool.release(rect);
    keep(pool.acquire());
}

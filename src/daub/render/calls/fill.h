// What the rest of the renderer needs to know of filled rectangles.
#pragma once

#include "daub/render/call.h"

namespace daub::detail {

/// Adds what differs between two calls of one slot, each a rectangle or a sprite.
void markSlotChange(const Call& before, const Call& after, Damage& damage);

}  // namespace daub::detail

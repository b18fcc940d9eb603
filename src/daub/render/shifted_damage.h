// The damage of a frame whose panel has been scrolled.
//
// It is the diff once more, with last frame's calls moved as the panel moved them. A layer or a
// sprite that went with the panel then matches, and is neither painted nor compared.
#pragma once

#include "daub/render/call.h"

namespace daub::detail {

/// Adds the pixels of `area` that can differ from last frame's, once those have moved by `shift`.
/// All of the area was on the screen before the move.
void markShifted(Calls before, Calls after, const Box& area, Point shift, Damage& damage);

}  // namespace daub::detail

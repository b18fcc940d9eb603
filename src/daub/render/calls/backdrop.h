// A backdrop is a tile layer of one wide picture, such as a range of hills. It is mostly flat
// colour, so when it slides sideways only its outlines change.
#pragma once

#include "daub/render/calls/tiles.h"

namespace daub::detail {

/// If two calls are one backdrop that has slid a little, marks its outlines and returns true.
bool markSlide(const Call& before, const Call& after, Damage& damage);

}  // namespace daub::detail

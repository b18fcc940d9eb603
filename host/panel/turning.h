// Geometry that the virtual displays share.
#pragma once

#include <algorithm>
#include <cstdlib>

#include "daub/display/rotation.h"

namespace daub::host {

using detail::seenFrom;

/// The rectangle that has these two pixels in opposite corners.
inline Rect spanning(Point a, Point b) {
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::abs(a.x - b.x) + 1,
            std::abs(a.y - b.y) + 1};
}

}  // namespace daub::host

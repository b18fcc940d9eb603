// The four ways to hold a display.
#pragma once

#include <cstdint>

#include "daub/base/geometry.h"

namespace daub {

/// How far the picture is turned clockwise on the panel, as in TFT_eSPI's `setRotation`.
enum class Rotation : std::uint8_t { None, Quarter, Half, ThreeQuarters };

namespace detail {

constexpr bool isSideways(Rotation rotation) {
    return rotation == Rotation::Quarter || rotation == Rotation::ThreeQuarters;
}

constexpr Size turned(Size size, Rotation rotation) {
    return isSideways(rotation) ? Size{size.height, size.width} : size;
}

/// Where pixel `p` of upright glass of this size is for a viewer who holds it as `view`.
constexpr Point seenFrom(Rotation view, Point p, Size glass) {
    const Point back{glass.width - 1 - p.x, glass.height - 1 - p.y};
    switch (view) {
        case Rotation::Quarter: return {p.y, back.x};
        case Rotation::Half: return back;
        case Rotation::ThreeQuarters: return {back.y, p.x};
        default: return p;
    }
}

}  // namespace detail
}  // namespace daub

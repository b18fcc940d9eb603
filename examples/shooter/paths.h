// How enemies fly. A path gives the place at any age, so an enemy has no speed to keep.
// Its `lane` is an x for a path that comes from the top, and a y for one that comes from the left.
#pragma once

#include "common.h"

namespace starling {

using Path = Vec2 (*)(int age, int lane);

namespace path {

/// From `from` to `to` in so many steps, slowing down.
inline Fixed arrival(int age, int steps, Fixed from, Fixed to) {
    return mix(from, to, ease::outQuad(Fixed(std::min(age, steps)) / steps));
}

inline Vec2 drift(int age, int lane) { return {lane + 0.1_fx * age, 0.9_fx * age - 16}; }

inline Vec2 weave(int age, int lane) { return {lane + swing(age, 140, 34), 1.1_fx * age - 12}; }

/// Looks in, and then drops at a slant on the foot of its lane.
inline Vec2 dive(int age, int lane) {
    const int fall = std::max(age - 40, 0);
    const Fixed y = arrival(age, 30, -14, 28) + 0.03_fx * fall * fall;
    return {lane + (200 - y) * (lane < 120 ? 0.5_fx : -0.5_fx), y};
}

/// Down one side, and up and away across the other.
inline Vec2 swoop(int age, int lane) {
    return {lane + 0.0034_fx * age * age, 2 * age - 0.007_fx * age * age - 12};
}

inline Vec2 cross(int age, int lane) { return {1.1_fx * age - 20, lane + swing(age, 110, 12)}; }

inline Vec2 loop(int age, int lane) {
    return Vec2{0.8_fx * age - 14, lane} + Vec2::polar(90 - 2 * age, 44);
}

/// Comes in, stays for five seconds, and backs out.
inline Vec2 hover(int age, int lane) {
    const int retreat = std::max(age - 6 * kSecond, 0);
    return {lane + swing(age, 240, 14), arrival(age, 70, -20, 56) - 0.01_fx * retreat * retreat};
}

inline Vec2 prowl(int age, int lane) {
    return {lane + swing(age, 520, 56), arrival(age, 120, -44, 60) + swing(age, 190, 7)};
}

}  // namespace path
}  // namespace starling

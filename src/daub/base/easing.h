// Curves for movement that speeds up or slows down. Each takes 0 to 0 and 1 to 1.
#pragma once

#include "daub/base/fixed.h"

namespace daub {

using Easing = Fixed (*)(Fixed);

/// An `in` curve starts gently, an `out` curve ends gently, and an `inOut` curve does both.
namespace ease {

template <Easing Curve>
Fixed reversed(Fixed t) {
    return 1 - Curve(1 - t);
}
template <Easing Curve>
Fixed bothWays(Fixed t) {
    return t < 0.5_fx ? Curve(t * 2) * 0.5_fx : 1 - Curve(2 - t * 2) * 0.5_fx;
}

inline Fixed linear(Fixed t) { return t; }
inline Fixed inQuad(Fixed t) { return t * t; }
inline Fixed inCubic(Fixed t) { return t * t * t; }
inline Fixed inSine(Fixed t) { return 1 - cosine(t * 90); }
/// Draws back by a tenth first.
inline Fixed inBack(Fixed t) { return t * t * (t + (t - 1) * 1.70158_fx); }
/// Swings to either side, wider each time.
inline Fixed inElastic(Fixed t) { return t * t * t * t * t * t * cosine((1 - t) * 1080); }
/// Falls, and then hops three times, each half as long as the last.
inline Fixed outBounce(Fixed t) {
    const Fixed time = t * 2.75_fx;
    if (time < 1) return time * time;
    const Fixed half = time < 2 ? 0.5_fx : time < 2.5_fx ? 0.25_fx : 0.125_fx;
    const Fixed fromTop = time - (3 - half * 3);
    return 1 - half * half + fromTop * fromTop;
}

inline constexpr Easing outQuad = reversed<inQuad>;
inline constexpr Easing outCubic = reversed<inCubic>;
inline constexpr Easing outSine = reversed<inSine>;
inline constexpr Easing outBack = reversed<inBack>;
inline constexpr Easing outElastic = reversed<inElastic>;
inline constexpr Easing inBounce = reversed<outBounce>;
inline constexpr Easing inOutQuad = bothWays<inQuad>;
inline constexpr Easing inOutCubic = bothWays<inCubic>;
inline constexpr Easing inOutSine = bothWays<inSine>;
inline constexpr Easing inOutBack = bothWays<inBack>;

}  // namespace ease
}  // namespace daub

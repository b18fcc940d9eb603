// Seeded choices that come out the same on every platform.
#pragma once

#include <cstdint>
#include <initializer_list>

#include "daub/base/geometry.h"

namespace daub::test {

/// Stirs the bits of a number, for patterns that are worked out at compile time too.
constexpr std::uint32_t scramble(std::uint32_t bits) {
    bits = (bits ^ bits >> 16) * 0x7FEB352DU;
    bits = (bits ^ bits >> 15) * 0x846CA68BU;
    return bits ^ bits >> 16;
}

/// A number from 0 to 65,535 that depends on all three arguments.
constexpr int noise(int a, int b, int c = 0) {
    std::uint32_t bits = 1;
    for (const int part : {a, b, c}) bits = scramble(bits + static_cast<std::uint32_t>(part));
    return static_cast<int>(bits & 0xFFFF);
}

class Dice {
public:
    explicit Dice(std::uint32_t seed) : state_(scramble(seed)) {}

    std::uint32_t bits() { return scramble(state_ += 0x9E3779B9U); }
    int below(int limit) { return static_cast<int>(bits() % static_cast<std::uint32_t>(limit)); }
    int between(int least, int most) { return least + below(most - least + 1); }
    bool oneIn(int times) { return below(times) == 0; }
    /// Each coordinate is from `-reach` to `reach`.
    Point step(int reach) { return {between(-reach, reach), between(-reach, reach)}; }

    template <class T>
    T oneOf(std::initializer_list<T> choices) {
        return choices.begin()[below(static_cast<int>(choices.size()))];
    }

private:
    std::uint32_t state_;
};

}  // namespace daub::test

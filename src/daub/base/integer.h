// Whole-number arithmetic that rounds the same way on both sides of zero.
#pragma once

#include <cstdint>

namespace daub::detail {

/// `divisor` is positive, here and below.
constexpr int floorDiv(int value, int divisor) {
    return value >= 0 ? value / divisor : ~(~value / divisor);
}

/// The same as `/`. A board divides 32 bits in hardware; beyond that, this small loop saves linking
/// over 2 KB of the compiler's own routines.
std::uint64_t divide(std::uint64_t value, std::uint32_t divisor);

inline std::int64_t floorDiv(std::int64_t value, int divisor) {
    if (value == static_cast<int>(value)) return floorDiv(static_cast<int>(value), divisor);
    const std::uint64_t sign = value < 0 ? ~std::uint64_t{0} : 0;
    const std::uint64_t size = static_cast<std::uint64_t>(value) ^ sign;
    return static_cast<std::int64_t>(divide(size, static_cast<std::uint32_t>(divisor)) ^ sign);
}

constexpr int floorMod(int value, int divisor) {
    const int rest = value % divisor;
    return rest < 0 ? rest + divisor : rest;
}

/// Coordinates are clamped to this, far beyond any screen, so that sums of them fit an `int`.
inline constexpr int kFar = 1 << 29;

constexpr int clampFar(std::int64_t value) {
    return value < -kFar ? -kFar : value > kFar ? kFar : static_cast<int>(value);
}

}  // namespace daub::detail

// Hints for the few loops that every pixel goes through.
#pragma once

#include <cstdint>

namespace daub::detail {

/// Hides a constant from the optimiser. GCC turns a multiplication by a known value into several
/// shifts and adds, and rebuilds a large constant inside a loop; this keeps it in a register.
inline std::uint32_t inRegister(std::uint32_t value) {
#ifdef __GNUC__
    asm("" : "+r"(value));
#endif
    return value;
}

/// Keeps the work that follows from being done early, on a path that then turns out not to need it.
inline void keepInOrder() {
#ifdef __GNUC__
    asm volatile("");
#endif
}

}  // namespace daub::detail

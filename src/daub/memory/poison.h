// Memory that nobody should touch is filled with a pattern, so that a stray write shows, and is
// closed to AddressSanitizer, so that a stray read or write stops the program on the spot.
#pragma once

#include <cstddef>

#if defined(__SANITIZE_ADDRESS__)
#define DAUB_DETAIL_HAS_ASAN
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define DAUB_DETAIL_HAS_ASAN
#endif
#endif

/// Whether pools and arenas poison their free memory and guard their ends. It is on in builds with
/// AddressSanitizer or with no optimisation, and changes no size or capacity.
/// Set it for the whole build, with the compiler's -D option.
#ifndef DAUB_CHECK_MEMORY
#if defined(DAUB_DETAIL_HAS_ASAN) || !(defined(__OPTIMIZE__) || defined(NDEBUG))
#define DAUB_CHECK_MEMORY 1
#else
#define DAUB_CHECK_MEMORY 0
#endif
#endif

namespace daub::detail {

inline constexpr bool kChecksMemory = DAUB_CHECK_MEMORY != 0;

/// As a pointer, four of these are odd and lead nowhere on an ESP32.
inline constexpr std::byte kPoison{0xDB};

/// The least that is kept poisoned on each side of a pool's or an arena's objects.
inline constexpr std::size_t kGuardBytes = 8;

void poison(std::byte* begin, std::byte* end);
/// Opens the memory for use again. The pattern stays until it is overwritten.
void unpoison(std::byte* begin, std::byte* end);
/// Whether the pattern is whole.
bool isPoisoned(const std::byte* begin, const std::byte* end);

}  // namespace daub::detail

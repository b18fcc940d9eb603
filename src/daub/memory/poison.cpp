#include "daub/memory/poison.h"

#ifdef DAUB_DETAIL_HAS_ASAN
#include <sanitizer/asan_interface.h>
#define DAUB_UNWATCHED [[gnu::no_sanitize_address]]
#else
#define DAUB_UNWATCHED
#endif

namespace daub::detail {

// The loops are volatile so that they do not become library calls, which the sanitizer watches.

DAUB_UNWATCHED void poison(std::byte* begin, std::byte* end) {
    for (volatile std::byte* at = begin; at != end; ++at) *at = kPoison;
#ifdef DAUB_DETAIL_HAS_ASAN
    __asan_poison_memory_region(begin, static_cast<std::size_t>(end - begin));
#endif
}

void unpoison([[maybe_unused]] std::byte* begin, [[maybe_unused]] std::byte* end) {
#ifdef DAUB_DETAIL_HAS_ASAN
    __asan_unpoison_memory_region(begin, static_cast<std::size_t>(end - begin));
#endif
}

DAUB_UNWATCHED bool isPoisoned(const std::byte* begin, const std::byte* end) {
    for (const volatile std::byte* at = begin; at != end; ++at) {
        if (*at != kPoison) return false;
    }
    return true;
}

}  // namespace daub::detail

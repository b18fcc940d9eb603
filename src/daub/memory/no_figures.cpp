// The heap and stack figures of a platform that has none. Any other definition takes their place.
#include "daub/base/replaceable.h"
#include "daub/memory/monitor.h"

#ifndef ESP_PLATFORM

namespace daub {

DAUB_REPLACEABLE std::optional<std::size_t> freeHeap() { return std::nullopt; }
DAUB_REPLACEABLE std::optional<std::size_t> lowestFreeHeap() { return std::nullopt; }
DAUB_REPLACEABLE std::optional<std::size_t> largestFreeBlock() { return std::nullopt; }
DAUB_REPLACEABLE std::optional<std::size_t> lowestFreeStack() { return std::nullopt; }

}  // namespace daub

#endif

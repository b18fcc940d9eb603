#include "daub/memory/monitor.h"

namespace daub::detail {

std::optional<std::size_t> LowMemoryTrigger::poll() {
    const std::optional<std::size_t> now = freeHeap();
    if (!now) return std::nullopt;

    const std::size_t lowest = lowestFreeHeap().value_or(*now);
    const bool isNewLow = !lowestSeen_ || lowest < *lowestSeen_;
    const std::size_t worst = isNewLow ? lowest : *now;
    lowestSeen_ = lowest;

    const bool wasLow = std::exchange(isLow_, *now < threshold_);
    if (wasLow || worst >= threshold_) return std::nullopt;
    return worst;
}

}  // namespace daub::detail

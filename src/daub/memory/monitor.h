// How much heap and stack is left, in bytes. A figure that the platform cannot give is absent.
//
// An ESP32 gives all four, for its internal RAM. The simulator gives the heap's three when it is
// run with --heap. A program for another chip may define these functions itself.
#pragma once

#include <cstddef>
#include <optional>
#include <utility>

namespace daub {

std::optional<std::size_t> freeHeap();
/// The least that was ever free.
std::optional<std::size_t> lowestFreeHeap();
/// The largest allocation that would succeed. Far below `freeHeap`, it means fragmentation.
/// On a board it walks the heap, so it is not for every frame.
std::optional<std::size_t> largestFreeBlock();
/// The least that was ever free of the calling task's stack: its high-water mark.
std::optional<std::size_t> lowestFreeStack();

namespace detail {

/// The work of every `LowMemoryAlarm`, whatever its callback.
class LowMemoryTrigger {
public:
    explicit LowMemoryTrigger(std::size_t threshold) : threshold_(threshold) {}

    /// The free heap, if it has just fallen below the threshold.
    std::optional<std::size_t> poll();

private:
    std::size_t threshold_;
    std::optional<std::size_t> lowestSeen_;
    bool isLow_ = false;
};

}  // namespace detail

/// Calls `callback(freeBytes)` when the free heap falls below a threshold, and not again until it
/// has recovered. Where the heap's figures are absent, it never does.
///
///     daub::LowMemoryAlarm<> alarm{8192, [](std::size_t left) { daub::logWarning(left); }};
template <class Callback = void (*)(std::size_t)>
class LowMemoryAlarm {
public:
    LowMemoryAlarm(std::size_t threshold, Callback callback)
        : trigger_(threshold), callback_(std::move(callback)) {}

    /// Call it from `update`. It also catches a dip between two calls, if that set a new low.
    void check() {
        if (const auto bytes = trigger_.poll()) callback_(*bytes);
    }

private:
    detail::LowMemoryTrigger trigger_;
    Callback callback_;
};

}  // namespace daub

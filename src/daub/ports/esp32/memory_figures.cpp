// The heap's figures are for internal RAM that can be read a byte at a time.
#ifdef ESP_PLATFORM
#include <esp_heap_caps.h>
#include <freertos/FreeRTOS.h>
#include <freertos/task.h>

#include <cstdint>

#include "daub/memory/monitor.h"

namespace daub {
namespace {

constexpr std::uint32_t kInternal = MALLOC_CAP_INTERNAL | MALLOC_CAP_8BIT;

}  // namespace

std::optional<std::size_t> freeHeap() { return heap_caps_get_free_size(kInternal); }
std::optional<std::size_t> lowestFreeHeap() { return heap_caps_get_minimum_free_size(kInternal); }
std::optional<std::size_t> largestFreeBlock() {
    return heap_caps_get_largest_free_block(kInternal);
}
// ESP-IDF counts a stack in bytes, unlike other FreeRTOS ports.
std::optional<std::size_t> lowestFreeStack() { return uxTaskGetStackHighWaterMark(nullptr); }

}  // namespace daub
#endif

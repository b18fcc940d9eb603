#include "memory/pretend_heap.h"

#include <algorithm>
#include <cstdint>
#include <iterator>

namespace daub::host {
namespace {

constexpr std::size_t kWord = 4;
constexpr std::size_t kHeader = 4;
constexpr std::size_t kLeastPayload = 12;
constexpr std::size_t kNoLimit = SIZE_MAX / 2 + 1;

}  // namespace

PretendHeap::PretendHeap() : lowestFree_(kNoLimit), size_(kNoLimit) { addGap({0, kNoLimit}); }

bool PretendHeap::limitTo(std::size_t bytes) {
    const std::size_t size = std::min(bytes / kWord * kWord, size_);
    if (size < reach_) return false;
    if (size == size_) return true;

    const auto [start, lastGap] = *gapAt_.rbegin();
    removeGap({start, lastGap});
    addGap({start, size - start});
    lowestFree_ -= size_ - size;
    size_ = size;
    return true;
}

bool PretendHeap::add(const void* block, std::size_t size) {
    remove(block);  // it may have been freed where no observer saw
    if (!fits(size)) return false;

    const std::size_t needed = kHeader + payloadOf(size);
    const auto [gapSize, start] = *gapsBySize_.lower_bound({needed, 0});
    removeGap({start, gapSize});
    addGap({start + needed, gapSize - needed});
    blocks_[block] = {start, needed};
    reach_ = std::max(reach_, start + needed);
    lowestFree_ = std::min(lowestFree_, free_);
    return true;
}

void PretendHeap::remove(const void* block) {
    const auto found = blocks_.extract(block);
    if (found.empty()) return;

    Range gap = found.mapped();
    if (const auto after = gapAt_.find(gap.start + gap.size); after != gapAt_.end()) {
        gap.size += after->second;
        removeGap({after->first, after->second});
    }
    if (const auto next = gapAt_.lower_bound(gap.start); next != gapAt_.begin()) {
        const auto [start, size] = *std::prev(next);
        if (start + size == gap.start) {
            gap = {start, size + gap.size};
            removeGap({start, size});
        }
    }
    addGap(gap);
}

std::size_t PretendHeap::largestFreeBlock() const {
    const std::size_t gap = gapsBySize_.empty() ? 0 : gapsBySize_.rbegin()->first;
    return gap < kHeader + kLeastPayload ? 0 : gap - kHeader;
}

std::size_t PretendHeap::payloadOf(std::size_t size) {
    return (std::clamp(size, kLeastPayload, SIZE_MAX - kWord) + kWord - 1) / kWord * kWord;
}

void PretendHeap::addGap(Range gap) {
    if (gap.size == 0) return;
    gapAt_[gap.start] = gap.size;
    gapsBySize_.insert({gap.size, gap.start});
    free_ += gap.size;
}

void PretendHeap::removeGap(Range gap) {
    gapAt_.erase(gap.start);
    gapsBySize_.erase({gap.size, gap.start});
    free_ -= gap.size;
}

}  // namespace daub::host

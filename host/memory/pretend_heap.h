// The books of a board's heap: where each block would lie, so that it fills and fragments as a real
// one does. It holds no memory itself.
#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <unordered_map>
#include <utility>

namespace daub::host {

/// A block goes in the smallest gap that holds it. It is rounded up to a multiple of 4 bytes, at
/// least 12, and has a header of 4.
class PretendHeap {
public:
    /// It has no limit until it is given one.
    PretendHeap();

    /// Makes it as if it had always had this many bytes. False if `reach` is more than that.
    [[nodiscard]] bool limitTo(std::size_t bytes);
    /// The furthest that any block has ended: the size that its use so far has needed.
    std::size_t reach() const { return reach_; }

    bool fits(std::size_t size) const { return largestFreeBlock() >= payloadOf(size); }
    /// `block` is only a name. False if it does not fit.
    bool add(const void* block, std::size_t size);
    /// Ignores a block that was not added.
    void remove(const void* block);

    std::size_t freeBytes() const { return free_; }
    std::size_t lowestFreeBytes() const { return lowestFree_; }
    std::size_t largestFreeBlock() const;

private:
    struct Range {
        std::size_t start;
        std::size_t size;
    };

    static std::size_t payloadOf(std::size_t size);
    void addGap(Range gap);
    void removeGap(Range gap);

    std::unordered_map<const void*, Range> blocks_;
    std::map<std::size_t, std::size_t> gapAt_;                  // start to size
    std::set<std::pair<std::size_t, std::size_t>> gapsBySize_;  // size and start
    std::size_t free_ = 0;
    std::size_t lowestFree_;
    std::size_t size_;
    std::size_t reach_ = 0;
};

}  // namespace daub::host

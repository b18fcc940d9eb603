// Pixels leave through two small buffers in turn, one being filled while the other is in flight.
// An area is therefore cut into pieces that each fit a buffer.
#pragma once

#include <cstdint>
#include <utility>

#include "daub/base/geometry.h"
#include "daub/base/span.h"

namespace daub::detail {

class BufferPair {
public:
    BufferPair() = default;
    explicit BufferPair(Span<std::uint32_t> memory)
        : free_(memory.data()), busy_(memory.data() + memory.size() / 2) {}

    /// The buffer that is not in flight.
    template <class T>
    T* free() const {
        return reinterpret_cast<T*>(free_);
    }
    /// Call it when the free buffer is sent.
    void flip() { std::swap(free_, busy_); }

private:
    std::uint32_t* free_ = nullptr;
    std::uint32_t* busy_ = nullptr;
};

// Of `total` things taken `most` at a time, the odd ones come first. The last piece is then a full
// one, and keeps the bus busy for longest while the next strip is painted.
constexpr int firstShare(int total, int most) { return (total - 1) % most + 1; }

/// The first piece of `area`, of at most `capacity` pixels: whole rows, or a part of one.
constexpr Rect firstPiece(const Rect& area, int capacity) {
    if (area.width > capacity) return {area.x, area.y, firstShare(area.width, capacity), 1};
    return {area.x, area.y, area.width, firstShare(area.height, capacity / area.width)};
}

/// Moves `piece` on, in the order in which a window fills. False if it was the last.
constexpr bool nextPiece(Rect& piece, const Rect& area, int capacity) {
    if (piece.right() < area.right()) {
        piece.x = piece.right();
        piece.width = capacity;
        return true;
    }
    const int top = piece.bottom();
    if (top == area.bottom()) return false;
    piece = firstPiece({area.x, top, area.width, area.bottom() - top}, capacity);
    return true;
}

}  // namespace daub::detail

// The engine's own rectangle: four edges, which clip faster than a corner and a size.
#pragma once

#include <algorithm>
#include <cstdint>

#include "daub/base/geometry.h"

namespace daub::detail {

/// `right` and `bottom` lie just outside. Unlike `Rect`, it trusts its values to be small.
struct Box {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    static constexpr Box of(const Rect& r) { return {r.x, r.y, r.right(), r.bottom()}; }
    static constexpr Box at(Point p, Size s) { return {p.x, p.y, p.x + s.width, p.y + s.height}; }

    constexpr int width() const { return right - left; }
    constexpr int height() const { return bottom - top; }
    constexpr int area() const { return width() * height(); }
    constexpr Rect rect() const { return {left, top, width(), height()}; }
    constexpr bool isEmpty() const { return left >= right || top >= bottom; }
    constexpr bool contains(const Box& b) const {
        return left <= b.left && top <= b.top && right >= b.right && bottom >= b.bottom;
    }
    constexpr bool overlaps(const Box& b) const {
        return left < b.right && b.left < right && top < b.bottom && b.top < bottom;
    }
    constexpr Box moved(Point by) const {
        return {left + by.x, top + by.y, right + by.x, bottom + by.y};
    }

    /// The part that both cover, which may be empty.
    friend constexpr Box operator&(const Box& a, const Box& b) {
        return {std::max(a.left, b.left), std::max(a.top, b.top), std::min(a.right, b.right),
                std::min(a.bottom, b.bottom)};
    }
    /// The smallest box round two that are not empty.
    friend constexpr Box operator|(const Box& a, const Box& b) {
        return {std::min(a.left, b.left), std::min(a.top, b.top), std::max(a.right, b.right),
                std::max(a.bottom, b.bottom)};
    }
    friend constexpr bool operator==(const Box& a, const Box& b) {
        return a.left == b.left && a.top == b.top && a.right == b.right && a.bottom == b.bottom;
    }
    friend constexpr bool operator!=(const Box& a, const Box& b) { return !(a == b); }
};

/// A box on the screen, in half the room.
class alignas(4) ShortBox {
public:
    ShortBox() = default;
    explicit constexpr ShortBox(const Box& box)
        : left_(static_cast<std::int16_t>(box.left)),
          top_(static_cast<std::int16_t>(box.top)),
          right_(static_cast<std::int16_t>(box.right)),
          bottom_(static_cast<std::int16_t>(box.bottom)) {}

    constexpr Box box() const { return {left_, top_, right_, bottom_}; }

private:
    std::int16_t left_;
    std::int16_t top_;
    std::int16_t right_;
    std::int16_t bottom_;
};

}  // namespace daub::detail

// Damage for calls that are described row by row.
#pragma once

#include <algorithm>

#include "daub/render/damage.h"

namespace daub::detail {

/// The pixels of one row from `left` up to `right`.
struct RowSpan {
    int left = 0;
    int right = 0;
};

/// Gathers spans, given from the top down, into a box for every few rows.
class SpanMarker {
public:
    explicit SpanMarker(Damage& damage) : damage_(damage) {}
    SpanMarker(const SpanMarker&) = delete;
    SpanMarker& operator=(const SpanMarker&) = delete;
    ~SpanMarker() { flush(); }

    /// The span is on the screen, or empty.
    void add(int y, RowSpan span) {
        if (span.left >= span.right) return;
        // The grid's cells are coarse, so a tighter box would gain little.
        constexpr int kMostWaste = 48;
        const Box joined = {std::min(box_.left, span.left), box_.top,
                            std::max(box_.right, span.right), y + 1};
        pixels_ += span.right - span.left;
        if (y == box_.bottom && (y & 7) != 0 && joined.area() - pixels_ <= kMostWaste) {
            box_ = joined;
            return;
        }
        flush();
        box_ = {span.left, y, span.right, y + 1};
        pixels_ = box_.width();
    }

private:
    void flush() {
        if (box_.bottom != 0) damage_.add(box_);
    }

    Damage& damage_;
    Box box_;
    int pixels_ = 0;  // of the box, that are in spans
};

}  // namespace daub::detail

// Cuts damage into rectangles that are cheap to send.
//
// A window costs as much as some number of pixels, so two rectangles are joined whenever that
// wastes fewer. The grid is swept band by band: cells join into pieces, and each piece joins
// whichever rectangle above it gains the most.
#pragma once

#include <limits>

#include "daub/base/function_ref.h"
#include "daub/base/span.h"
#include "daub/render/damage.h"

namespace daub::detail {

/// A display's prices, counted in pixels.
struct Tariff {
    static constexpr int kNeverWhole = std::numeric_limits<int>::min();

    int window = 0;
    int windowInRow = 0;  ///< one that has the top row, or the columns, of the one before
    /// A band is sent whole unless its pieces save this much. A window's worth pays for starting
    /// the next whole band, so that the plan never costs more than one window over everything.
    int leastSaving = kNeverWhole;
    bool isPaintingDear = false;  ///< each band is then one region, however few its windows
};

/// Part of a plan: one window, or a crowded band whose windows are best painted together.
struct Region {
    Box area;
    Span<const Damage::Piece> pieces;  ///< empty if the area is the window

    /// Visits what `part`, which lies inside the area, has of each window.
    template <class Visit>
    void forEachWindow(const Box& part, Visit visit) const {
        if (pieces.empty()) return visit(part);
        const int top = area.top & ~7;
        for (const Damage::Piece& piece : pieces) {
            const Box window = part & Box{piece.left, top + firstBit(piece.rows), piece.right,
                                          top + endBit(piece.rows)};
            if (!window.isEmpty()) visit(window);
        }
    }
};

/// Gives regions, roughly from top to bottom, that together cover the damage's grid and `boxes`,
/// which are some or all of its own.
void planWindows(const Damage& damage, Span<const ShortBox> boxes, const Tariff& tariff,
                 FunctionRef<void(const Region&)> take);

}  // namespace daub::detail

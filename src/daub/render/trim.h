// Finds the pixels that really changed, with no framebuffer, by painting last frame's calls again.
//
// A pixel takes about 64 cycles on the wire and a dozen to paint again and compare, so this pays as
// soon as it removes a sixth of the damage. Each band of the screen keeps an account of that, and
// goes untrimmed while it is overdrawn.
#pragma once

#include <cstdint>

#include "daub/base/span.h"
#include "daub/render/damage.h"
#include "daub/render/paint.h"

namespace daub::detail {

/// What the panel shows, as far as last frame's calls can tell.
struct Replay {
    Calls calls;
    PaintFunction paintSprite = nullptr;
    Point grain;
    const Damage* forced = nullptr;       ///< where they cannot
    const EntrySet* recolored = nullptr;  ///< entries that changed colour, if any did
    Point shift;                          ///< how far the panel has scrolled the picture since
};

/// Adds to `changes` the pixels of `area` in `fresh` that the panel does not show yet, counted
/// from the strip's corner. The strip is the area rounded out, and `scratch` holds two columns of
/// it and four quads.
void findChanges(const Strip& fresh, const Box& area, const Replay& replay,
                 Span<std::uint32_t> scratch, Damage& changes);

/// Counts in pixels sent.
class TrimAccount {
public:
    /// Whether to trim an area of this size.
    bool allows(int area) {
        if (balance_ >= 0) return true;
        deposit(area / (kCostShare * kRest) + 1);
        return false;
    }
    void settle(int area, int saved) { deposit(saved - area / kCostShare); }

private:
    static constexpr int kCostShare = 6;
    static constexpr int kRest =
        48;  // chances that are passed over after a trim that saved nothing
    static constexpr int kMostSavings = 600;

    void deposit(int pixels) {
        balance_ = static_cast<std::int16_t>(std::clamp(balance_ + pixels, -30000, kMostSavings));
    }

    std::int16_t balance_ = 0;
};

}  // namespace daub::detail

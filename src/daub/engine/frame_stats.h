// What a frame cost.
#pragma once

#include <cstdint>

#include "daub/render/screen.h"

namespace daub {

/// Durations are in microseconds.
struct FrameStats : RenderStats {
    std::uint32_t number = 0;  ///< of frames presented, this one included
    std::uint32_t step = 0;    ///< the step that it shows; see `Tick::step`
    std::uint32_t time = 0;    ///< the game time that it shows, in milliseconds
    std::uint64_t clock = 0;   ///< the platform's time when it had been sent
    int updates = 0;           ///< since the frame before
    int screenPixels = 0;
    std::uint32_t updateTime = 0;   ///< in those updates
    std::uint32_t drawTime = 0;     ///< in the scenes' `draw`
    std::uint32_t presentTime = 0;  ///< finding, painting and sending what changed

    /// All the work of the frame, without the wait for the next.
    std::uint32_t frameTime() const { return updateTime + drawTime + presentTime; }

    /// The damaged share of the screen in thousandths, rounded up: only no damage gives 0.
    int damagedPermille() const {
        if (screenPixels == 0) return 0;
        return static_cast<int>((std::int64_t{damagedPixels} * 1000 + screenPixels - 1) /
                                screenPixels);
    }
};

}  // namespace daub

// Writes frame statistics to the log. One line switches it on: `tick.attach(statsLog)`.
// In the simulator, `--stats frame` or `--stats second` does that for any game.
#pragma once

#include <cstdint>

#include "daub/engine/extension.h"

namespace daub {

class StatsLog final : public Extension {
public:
    enum class Every : std::uint8_t {
        Frame,
        Second,  ///< of game time, with the means of its frames. It never wakes a sleeping scene.
    };

    explicit StatsLog(Every every = Every::Second) : every_(every) {}

private:
    /// Wide enough for a second of anything.
    struct Sums {
        std::int64_t frames, drawCalls, damagedPixels, damagedPermille, windows, bytes;
        std::int64_t updateTime, drawTime, presentTime;
    };

    void afterFrame(const FrameStats& stats) override;

    Sums sums_{};
    std::uint32_t second_ = 0;
    Every every_;
};

}  // namespace daub

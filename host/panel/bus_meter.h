// What frames cost on the bus. The figures are means, renewed four times a second so that they can
// be read.
#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "panel/virtual_bus.h"

namespace daub::host {

class BusMeter {
public:
    /// Of one frame.
    struct Means {
        std::int64_t bytes = 0;
        std::int64_t nanoseconds = 0;
    };

    /// Counts a frame that was sent at this game time, in milliseconds. True if it is time to
    /// `take` the means.
    bool add(const Traffic& traffic, std::uint32_t time) {
        ++frames_;
        sums_.bytes += traffic.bytes;
        sums_.nanoseconds += traffic.nanoseconds;
        if (renewedAt_ && time - *renewedAt_ < kRenewInterval) return false;
        renewedAt_ = time;
        return true;
    }

    /// Over the frames since the last call, if there were any.
    std::optional<Means> take() {
        if (frames_ == 0) return std::nullopt;
        const Means sums = std::exchange(sums_, {});
        const std::int64_t frames = std::exchange(frames_, 0);
        return Means{sums.bytes / frames, sums.nanoseconds / frames};
    }

private:
    static constexpr std::uint32_t kRenewInterval = 250;

    Means sums_;
    std::int64_t frames_ = 0;
    std::optional<std::uint32_t> renewedAt_;
};

}  // namespace daub::host

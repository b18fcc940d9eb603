// Hides the chatter of a switch's contacts without adding delay: a change counts at once, and that
// button is then not listened to until it has had time to settle.
#pragma once

#include <array>
#include <cstdint>

#include "daub/input/button.h"

namespace daub::detail {

class Debouncer {
public:
    /// `now` and `settleTime` are in microseconds; `now` may wrap.
    Buttons filter(Buttons raw, std::uint32_t now, std::uint32_t settleTime) {
        std::uint32_t heard = 0;
        for (std::size_t i = 0; i < changedAt_.size(); ++i) {
            if ((settling_.bits >> i & 1) != 0 && now - changedAt_[i] < settleTime) continue;
            heard |= 1U << i;
            changedAt_[i] = now;
        }
        const std::uint32_t changes = (raw.bits ^ steady_.bits) & heard;
        steady_.bits ^= changes;
        settling_.bits = settleTime != 0 ? (settling_.bits & ~heard) | changes : 0;
        return steady_;
    }

    /// Whether a change may be hidden, so that the buttons must be read again soon.
    bool isSettling() const { return !settling_.isEmpty(); }

private:
    std::array<std::uint32_t, kButtonCount> changedAt_{};
    Buttons steady_;
    Buttons settling_;
};

}  // namespace daub::detail

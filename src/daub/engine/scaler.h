// The engine's only way to a `ScaledDisplay`. Nothing but `Game::scaled` names `kScaler`, so a game
// that does not ask for scaling links none of its code.
#pragma once

#include <cstddef>

#include "daub/base/span.h"
#include "daub/display/scaled_display.h"
#include "daub/input/button.h"

namespace daub::detail {

/// With room to align it, and a multiple of any alignment that the memory after it may need.
inline constexpr std::size_t kScalerBytes =
    (sizeof(ScaledDisplay) + alignof(ScaledDisplay) + 15) / 16 * 16;

struct Scaler {
    /// Builds the display in the first `kScalerBytes` of `memory`.
    Display& (*open)(Span<std::byte> memory, Display& panel, Resolution resolution);
    /// Turns a reading's points from the panel's pixels into the screen's.
    void (*toScreen)(const Display& opened, RawInput& input);
};

extern const Scaler kScaler;

}  // namespace daub::detail

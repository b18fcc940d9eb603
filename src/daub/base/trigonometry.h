// Sines and cosines of whole degrees in fixed point, the same on every machine.
#pragma once

namespace daub::detail {

/// What these give for 1.
inline constexpr int kTrigOne = 1 << 16;

int wholeSine(int degrees);
int wholeCosine(int degrees);

}  // namespace daub::detail

// The palette look-up for RGB565 panels: the loop that every pixel sent goes through.
#pragma once

#include <cstdint>

#include "daub/base/geometry.h"
#include "daub/graphics/color.h"
#include "daub/graphics/strip.h"

namespace daub::detail {

/// Writes `area` of `pixels` to `out`, row by row with no padding, each pixel high byte first.
void encodeRgb565(const Strip& pixels, const Rect& area, const ColorTable& colors,
                  std::uint16_t* out);

}  // namespace daub::detail

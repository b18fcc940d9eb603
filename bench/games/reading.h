// The controls in one step, laid out alike on the host, which writes them, and on the chip.
#pragma once

#include <cstdint>

#include "daub/input/button.h"

namespace daub::bench {

struct Reading {
    std::uint32_t down = 0;
    std::int32_t hasPointer = 0;
    Point pointer;
    std::int32_t wheel = 0;
    char32_t typed = 0;

    static Reading of(const RawInput& input) {
        return {input.down.bits, input.pointer ? 1 : 0, input.pointer.value_or(Point{}),
                input.wheel, input.typed};
    }

    RawInput input() const {
        return {{down}, hasPointer != 0 ? pointer : std::optional<Point>(), wheel, false, typed};
    }
};

}  // namespace daub::bench

// Images made while a scene is set up. They stand for assets in flash, so their RAM is not counted.
#pragma once

#include <cstdint>
#include <vector>

#include "daub.h"

namespace daub::bench {

class Art {
public:
    static constexpr int kDepth = 4;

    /// Fills each frame from `pixelAt(frame, x, y)`.
    template <class PixelAt>
    Art(Size size, int frames, PixelAt pixelAt)
        : words_(imageWords(size, kDepth, frames)), buffer_(words_, size, kDepth, frames) {
        for (int frame = 0; frame < frames; ++frame) {
            buffer_.fill(frame, [&](int x, int y) { return pixelAt(frame, x, y); });
        }
    }

    Sheet sheet() const { return buffer_.sheet(); }

private:
    std::vector<std::uint32_t> words_;
    ImageBuffer buffer_;
};

}  // namespace daub::bench

// A snapshot's scenery kept as pixels.
//
// Scenery can have gaps, through which earlier calls show, and a byte has no room to say so. So one
// palette entry that the scenery does not use stands for a gap. Pixels are stored XORed with it,
// which makes gaps zero, and the picture an ordinary transparent image.
#pragma once

#include <cstdint>

#include "daub/base/function_ref.h"
#include "daub/render/frame.h"

namespace daub::detail {

class PixelCapture {
public:
    using Paint = FunctionRef<void(const Canvas&)>;

    static constexpr std::size_t wordsFor(Size screen) {
        return isSize(screen) ? imageWords(screen, 8) - 1 : 0;
    }

    /// Starts as all gaps. False, with the memory untouched, if that is too small.
    bool reset(Span<std::uint32_t> memory, Size screen);

    /// Takes what `scenery` paints, and forces the damage where that is not what was kept.
    /// False if it has gaps and uses every entry.
    bool capture(Frame& frame, Paint scenery);

    void paint(const Strip& strip, const Box& area) const;
    bool isOpaque() const { return !hasGaps_; }

private:
    void captureWithKey(Frame& frame, Paint scenery, EntrySet* used);
    void keep(const Strip& fresh, const Box& area, Damage& damage);

    Strip pixels_;
    Size size_;
    std::uint8_t key_ = 0xFF;
    bool hasGaps_ = true;
    bool usesKey_ = false;
};

}  // namespace daub::detail

// A picture that can be read back, to check it or to save it.
#pragma once

#include "daub/base/geometry.h"
#include "daub/graphics/color.h"

namespace daub::host {

class Glass {
public:
    /// The glass as its viewer sees it.
    virtual Size size() const = 0;
    /// Copies `area` of the glass to `out`, row by row with no padding. Dark glass is black.
    virtual void read(const Rect& area, Rgb565* out) const = 0;
    /// How a colour looks on this glass, which may have fewer bits.
    virtual Rgb565 asShown(Rgb565 color) const = 0;

protected:
    ~Glass() = default;
};

}  // namespace daub::host

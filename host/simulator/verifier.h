// `--verify`: paints a frame again the plain way, and compares that with the panel's glass.
#pragma once

#include <string>
#include <vector>

#include "daub/display/viewport.h"
#include "daub/render/screen.h"
#include "panel/glass.h"
#include "simulator/picture.h"

namespace daub::host {

class Verifier {
public:
    /// `viewport` says where the screen lies on the glass.
    Verifier(const Glass& glass, const Viewport& viewport);

    /// Describes the first wrong pixel. Empty, with nothing allocated, if there is none.
    std::string check(DrawFunction draw, const Palette& palette);

private:
    static constexpr int kBorder = -1;

    std::string describe(DrawFunction draw, Point pixel, Rgb565 expected) const;

    const Glass& glass_;
    Size screen_;
    Painting painting_;
    // The screen's column for each of the glass's, and its row for each row; or `kBorder`.
    std::vector<int> columns_;
    std::vector<int> rows_;
    std::vector<Rgb565> line_;
};

}  // namespace daub::host

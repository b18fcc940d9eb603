// Shows what a game would see, by drawing the packed data with the engine's renderer.
#pragma once

#include <cstdint>
#include <string>

#include "bundle.h"
#include "png_file.h"

namespace daub::convert {

struct PreviewOptions {
    int frame = 0;           ///< of a sheet
    std::string level;       ///< of an LDtk project; the first if empty
    std::string text;        ///< for a font; every glyph if empty
    std::uint32_t time = 0;  ///< for animated tiles, in milliseconds
};

/// Of the bundle's first asset, on a transparent ground.
IndexedPicture drawPreview(const Bundle& bundle, const PreviewOptions& options = {});

}  // namespace daub::convert

// Paints a picture into a strip, a word at a time, whatever its depth, flips and alignment.
#pragma once

#include <cstdint>

#include "daub/base/box.h"
#include "daub/graphics/image.h"
#include "daub/graphics/strip.h"
#include "daub/render/quads.h"

namespace daub::detail {

/// A picture, and how it is drawn.
struct Stamp {
    const std::uint32_t* words;  ///< those after the header
    Layout layout;
    std::uint8_t tint;  ///< XORed into each value to give its palette entry
    Flip flip;

    /// `ink` is as in `SpriteStyle`.
    static Stamp of(const std::uint32_t* bitmap, std::uint32_t ink, Flip flip) {
        const Layout layout(*bitmap);
        return {bitmap + 1, layout, tintFor(layout.depth(), ink), flip};
    }
    static constexpr std::uint8_t tintFor(int depth, std::uint32_t ink) {
        return static_cast<std::uint8_t>(depth == 1 ? ink ^ 1 : depth == 8 ? 0 : ink & 0xF0);
    }
};

constexpr Size flippedSize(Size size, Flip flip) {
    return has(flip, Flip::Diagonal) ? Size{size.height, size.width} : size;
}

/// Where a part of a picture of this size ends up when the picture is flipped.
constexpr Box flipped(Box part, Size size, Flip flip) {
    if (has(flip, Flip::Diagonal)) part = {part.top, part.left, part.bottom, part.right};
    size = flippedSize(size, flip);
    if (has(flip, Flip::X))
        part = {size.width - part.right, part.top, size.width - part.left, part.bottom};
    if (has(flip, Flip::Y))
        part = {part.left, size.height - part.bottom, part.right, size.height - part.top};
    return part;
}

/// Paints `area` of a picture whose top left corner is `at`. The area is not empty, and lies
/// inside both the picture and the strip.
void blit(const Strip& strip, const Box& area, const Stamp& stamp, Point at);

/// The same for a 1-bit picture as it is, which is all that a game with only text needs to link.
void blitGlyph(const Strip& strip, const Box& area, const Stamp& stamp, Point at);

}  // namespace daub::detail

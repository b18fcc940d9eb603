// How a picture is laid out in words.
//
// A header word comes first. Then, column by column, each word holds four neighbouring pixels,
// one in each byte, of as many rows as fit: one at 8 bits a pixel, two at 4, and so on, with the
// top row in the lowest bits. A shift and a mask thus give a quad of a strip, at any depth.
// Pixels beyond the width and the height are zero.
#pragma once

#include <cstddef>
#include <cstdint>

#include "daub/base/geometry.h"

namespace daub {

/// The most pixels that an image or a screen has in either direction.
inline constexpr int kMaxSide = 4095;

namespace detail {

constexpr bool isDepth(int bits) { return bits == 1 || bits == 2 || bits == 4 || bits == 8; }
constexpr bool isSize(Size size) {
    return size.width > 0 && size.height > 0 && size.width <= kMaxSide && size.height <= kMaxSide;
}

/// The header: width in bits 0 to 11, flags in 12 to 15, depth in 16 to 19, height in 20 to 31.
class Layout {
public:
    static constexpr std::uint32_t kOpaque = 1U << 12;  ///< every pixel is drawn, zeros too
    static constexpr std::uint32_t kBlank = 1U << 13;   ///< no pixel is drawn

    explicit constexpr Layout(std::uint32_t header) : header_(header) {}
    constexpr Layout(Size size, int depth)
        : header_(static_cast<std::uint32_t>(size.width | depth << 16) |
                  static_cast<std::uint32_t>(size.height) << 20) {}

    constexpr std::uint32_t header() const { return header_; }
    constexpr int width() const { return static_cast<int>(header_ & 0xFFF); }
    constexpr int height() const { return static_cast<int>(header_ >> 20); }
    constexpr Size size() const { return {width(), height()}; }
    constexpr int depth() const { return static_cast<int>(header_ >> 16 & 15); }
    constexpr bool isOpaque() const { return (header_ & kOpaque) != 0; }
    constexpr bool isBlank() const { return (header_ & kBlank) != 0; }

    constexpr int columns() const { return (width() + 3) >> 2; }
    /// Words from one column to the next.
    constexpr int pitch() const { return (height() * depth() + 7) >> 3; }
    /// The header included.
    constexpr int words() const { return 1 + columns() * pitch(); }

    constexpr int wordOf(int x, int y) const { return 1 + (x >> 2) * pitch() + (y * depth() >> 3); }
    constexpr int shiftOf(int x, int y) const { return (x & 3) * 8 + (y * depth() & 7); }
    constexpr std::uint32_t pixelMask() const { return (1U << depth()) - 1; }

private:
    std::uint32_t header_;
};

constexpr int pixelOf(const std::uint32_t* bitmap, int x, int y) {
    const Layout layout(*bitmap);
    return static_cast<int>(bitmap[layout.wordOf(x, y)] >> layout.shiftOf(x, y) &
                            layout.pixelMask());
}

}  // namespace detail

/// The words that `frames` pictures of this size take, at 1, 2, 4 or 8 bits a pixel.
constexpr std::size_t imageWords(Size size, int depth, int frames = 1) {
    if (!detail::isSize(size) || !detail::isDepth(depth) || frames <= 0) return 0;
    return static_cast<std::size_t>(detail::Layout(size, depth).words()) *
           static_cast<std::size_t>(frames);
}

/// Writes one picture, of `imageWords(size, depth)` words, from `pixelAt(x, y)`.
/// Bits beyond the depth are ignored.
template <class PixelAt>
constexpr void packImage(std::uint32_t* words, Size size, int depth, PixelAt pixelAt) {
    using detail::Layout;
    const Layout layout(size, depth);
    for (int i = 1; i < layout.words(); ++i) words[i] = 0;
    std::uint32_t flags = Layout::kOpaque | Layout::kBlank;
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const auto pixel = static_cast<std::uint32_t>(pixelAt(x, y)) & layout.pixelMask();
            words[layout.wordOf(x, y)] |= pixel << layout.shiftOf(x, y);
            flags &= pixel == 0 ? ~Layout::kOpaque : ~Layout::kBlank;
        }
    }
    words[0] = layout.header() | flags;
}

}  // namespace daub

// Pictures that the renderer reads in place. A pixel holds 1, 2, 4 or 8 bits; zero is transparent.
//
// These are small handles, to be passed by value. They come from constant data or from an object
// that owns its pixels, never from a plain pointer, so nothing changes behind the renderer's back.
#pragma once

#include <cstdint>

#include "daub/graphics/bitmap.h"
#include "daub/graphics/color.h"
#include "daub/graphics/table.h"

namespace daub {

namespace detail {
inline constexpr std::uint32_t kNoBitmap = Layout({0, 0}, 1).header() | Layout::kBlank;
}

class Image {
public:
    /// Has no pixels, and draws nothing.
    constexpr Image() = default;
    constexpr Image(detail::Trust /*key*/, const std::uint32_t* bitmap, const detail::Source* owner,
                    Color ink = Color{1})
        : bitmap_(bitmap), owner_(owner), ink_(ink) {}

    constexpr int width() const { return layout().width(); }
    constexpr int height() const { return layout().height(); }
    constexpr Size size() const { return layout().size(); }
    constexpr int depth() const { return layout().depth(); }
    /// The ink, and so the bank, that it is drawn with unless a style names another.
    constexpr Color ink() const { return ink_; }
    /// The stored value, before any bank is added; zero outside the image.
    constexpr int pixel(int x, int y) const {
        const bool isInside = x >= 0 && y >= 0 && x < width() && y < height();
        return isInside ? detail::pixelOf(bitmap_, x, y) : 0;
    }

    constexpr const std::uint32_t* bitmap() const { return bitmap_; }
    constexpr const detail::Source* owner() const { return owner_; }

private:
    constexpr detail::Layout layout() const { return detail::Layout(*bitmap_); }

    const std::uint32_t* bitmap_ = &detail::kNoBitmap;
    const detail::Source* owner_ = nullptr;
    Color ink_ = Color{1};
};

/// Images of one size and depth: the frames of an animation, or the tiles of a tile set.
class Sheet {
public:
    constexpr Sheet() = default;
    /// From pictures laid end to end by `packImage`: `Sheet(constant<kWords>)`.
    explicit constexpr Sheet(Table<std::uint32_t> words, Color ink = Color{1}) {
        if (words.size() == 0 || !detail::isDepth(detail::Layout(words[0]).depth())) return;
        count_ = static_cast<int>(words.size()) / detail::Layout(words[0]).words();
        if (count_ > 0) first_ = Image(detail::Trust{}, words.begin(), words.owner(), ink);
    }

    constexpr int count() const { return count_; }
    constexpr Size frameSize() const { return first_.size(); }

    /// Counts from 0. An index out of range gives an image that draws nothing.
    constexpr Image operator[](int index) const {
        if (index < 0 || index >= count_) return {};
        const int offset = index * detail::Layout(*first_.bitmap()).words();
        return {detail::Trust{}, first_.bitmap() + offset, first_.owner(), first_.ink()};
    }

private:
    Image first_;
    int count_ = 0;
};

/// Mirrors a sprite or a tile. `Diagonal` swaps x and y before the other two apply, as in Tiled.
enum class Flip : std::uint8_t { None = 0, X = 1, Y = 2, XY = 3, Diagonal = 4 };

constexpr Flip operator|(Flip a, Flip b) {
    return static_cast<Flip>(static_cast<int>(a) | static_cast<int>(b));
}
constexpr bool has(Flip flips, Flip one) {
    return (static_cast<int>(flips) & static_cast<int>(one)) != 0;
}

}  // namespace daub

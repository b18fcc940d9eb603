// A piece of the picture, a byte of palette index for each pixel.
//
// Four neighbours in a row share a word, called a quad, and quads are stored column by column.
// Painting runs down a column, so its shifts and edge masks are worked out once for all rows.
#pragma once

#include <cstddef>
#include <cstdint>

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "Daub needs a little-endian processor"
#endif

namespace daub {

struct Strip {
    std::uint32_t* quads = nullptr;
    int left = 0;   ///< x of the first pixel of the first quad
    int top = 0;    ///< y of the first quad
    int pitch = 0;  ///< quads from one column to the next

    /// The quad that holds pixel (x, y). Its lowest byte is its leftmost pixel.
    std::uint32_t* quadAt(int x, int y) const {
        return quads + static_cast<std::ptrdiff_t>(((x - left) >> 2) * pitch + (y - top));
    }
    std::uint8_t& at(int x, int y) const {
        return reinterpret_cast<std::uint8_t*>(quadAt(x, y))[(x - left) & 3];
    }
};

}  // namespace daub

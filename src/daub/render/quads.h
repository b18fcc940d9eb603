// Arithmetic on four pixels at once.
#pragma once

#include <cstdint>

#include "daub/base/compiler.h"
#include "daub/graphics/image.h"

namespace daub::detail {

/// A byte in each of a quad's four places.
constexpr std::uint32_t spread(std::uint32_t byte) { return byte * 0x01010101U; }

/// The bytes of a quad from place `x & 3` on, and those up to and including it.
constexpr std::uint32_t quadFrom(int x) { return ~0U << (x & 3) * 8; }
constexpr std::uint32_t quadUpTo(int x) { return ~0U >> (~x & 3) * 8; }

/// The top bit of each byte that is not zero.
constexpr std::uint32_t nonZeroBytes(std::uint32_t quad) {
    return (quad | ((quad & spread(0x7F)) + spread(0x7F))) & spread(0x80);
}

/// Paints words of a bitmap, each of which holds a quad of each of several rows.
template <int Depth>
class WordPainter {
public:
    static constexpr int kRows = 8 / Depth;

    /// `tint` is XORed into each value to give its palette entry.
    explicit WordPainter(std::uint32_t tint) : tint_(tint) {}

    static std::uint32_t mirrored(std::uint32_t word) {
        word = swapped(word, 8, 0x00FF00FF);
        return word << 16 | word >> 16;
    }
    static std::uint32_t upsideDown(std::uint32_t word) {
        if (Depth < 8) word = swapped(word, 4, spread(0x0F));
        if (Depth < 4) word = swapped(word, 2, spread(0x33));
        return Depth < 2 ? swapped(word, 1, spread(0x55)) : word;
    }

    /// Every pixel, or those of the columns under `mask`.
    [[gnu::always_inline]] void paintAll(std::uint32_t* quads, std::uint32_t word,
                                         std::uint32_t mask = ~0U) const {
#pragma GCC unroll 4
        for (int row = 0; row < kRows; ++row) {
            quads[row] ^= (quads[row] ^ (word >> row * Depth & kValues) ^ tint_) & mask;
        }
    }

    /// The pixels that are not zero. A row that has none is not touched, and need not exist.
    [[gnu::always_inline]] void paintInk(std::uint32_t* quads, std::uint32_t word) const {
        if (word == 0) return;
        keepInOrder();
        // The top bit of each pixel that is not zero.
        std::uint32_t inked = Depth == 1 ? word : (((word & ~kTops) + ~kTops) | word) & kTops;
        if (Depth > 2 && inked == kTops) return paintAll(quads, word);
        keepInOrder();
#pragma GCC unroll 2
        for (int row = 0; row < kRows; ++row, word >>= Depth % 8, inked >>= Depth % 8) {
            const std::uint32_t values = word & kValues;
            if (Depth < 8 && values == 0) continue;
            const std::uint32_t mask = (inked >> (Depth - 1) & spread(1)) * fullByte_;
            quads[row] ^= ((quads[row] ^ tint_) & mask) ^ values;
        }
    }

private:
    static constexpr std::uint32_t kValues = spread((1U << Depth) - 1);
    static constexpr std::uint32_t kTops = spread(0xFF / ((1U << Depth) - 1)) << (Depth - 1);

    static std::uint32_t swapped(std::uint32_t word, int bits, std::uint32_t mask) {
        return (word & mask) << bits | (word >> bits & mask);
    }

    std::uint32_t tint_;
    std::uint32_t fullByte_ = inRegister(0xFF);
};

}  // namespace daub::detail

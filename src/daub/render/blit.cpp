#include "daub/render/blit.h"

#include <algorithm>
#include <cstddef>

namespace daub::detail {
namespace {

// A blit takes the picture's words in their own order, and the strip's quads in whichever order the
// flips make of that. Each quad is funnelled out of two words that lie side by side.
struct Walk {
    const std::uint32_t* source;  // the right word of the first quad
    std::ptrdiff_t sourcePitch;
    std::ptrdiff_t sourceStep;  // to the next rows
    // A word that would be outside the picture is masked out anyway, so its neighbour stands in.
    std::ptrdiff_t toFirstLeft;
    std::ptrdiff_t toLastRight;
    int shift;  // the bits of a left word that are not in its quad
    std::uint32_t* target;
    std::ptrdiff_t targetPitch;
    std::ptrdiff_t span;  // from the first quad's right word to the last one's
    int words;            // down a column
    // Which columns of the first and last quads, and which rows of the first and last words.
    std::uint32_t firstColumns;
    std::uint32_t lastColumns;
    std::uint32_t firstRows;
    std::uint32_t lastRows;
    std::uint32_t tint;
    bool isMirrored;
};

template <int Depth, bool IsOpaque, bool IsFlipped>
[[gnu::noinline]] void paintWords(const Walk& given) {
    using Painter = WordPainter<Depth>;
    const Walk walk = given;
    const Painter painter(walk.tint);
    const std::uint32_t lift = 2U << (31 - walk.shift);  // multiplying can shift by all of 32 bits
    const std::uint32_t* row = walk.source;
    std::uint32_t* targetRow = walk.target;
    std::uint32_t rows = walk.firstRows;
    for (int more = walk.words - 1;;
         rows = ~0U, row += walk.sourceStep, targetRow += Painter::kRows) {
        if (more == 0) rows &= walk.lastRows;
        std::uint32_t* target = targetRow;
        std::uint32_t left = row[walk.toFirstLeft];
        std::uint32_t mask = walk.firstColumns & rows;
        const auto paint = [&](std::uint32_t right) __attribute__((always_inline)) {
            std::uint32_t word = left >> walk.shift | right * lift;
            left = right;
            if (IsFlipped && walk.isMirrored) word = Painter::mirrored(word);
            if (IsFlipped && walk.sourceStep < 0) word = Painter::upsideDown(word);
            if (IsOpaque && mask == ~0U) return painter.paintAll(target, word);
            if (IsOpaque && rows == ~0U) return painter.paintAll(target, word, mask);
            painter.paintInk(target, word & mask);
        };
        const std::uint32_t* source = row;
        for (const std::uint32_t* const last = row + walk.span; source != last; mask = rows) {
            paint(*source);
            source += walk.sourcePitch;
            target += walk.targetPitch;
        }
        mask &= walk.lastColumns;
        paint(source[walk.toLastRight]);
        if (more-- == 0) return;
    }
}

template <int Depth, bool IsFlipped>
[[gnu::always_inline]] inline Walk walkOf(const Strip& strip, const Box& area, const Stamp& stamp,
                                          Point at) {
    constexpr int kRows = WordPainter<Depth>::kRows;
    const Layout layout = stamp.layout;
    const bool isMirrored = IsFlipped && has(stamp.flip, Flip::X);
    const bool isUpsideDown = IsFlipped && has(stamp.flip, Flip::Y);
    const std::uint32_t everyByte = inRegister(spread(1));

    const int first = area.left - strip.left;
    const int last = area.right - 1 - strip.left;
    const int more = (last >> 2) - (first >> 2);
    const int start = (isMirrored ? last : first) & ~3;
    const int fromLeft = strip.left + start - at.x;
    const int u = isMirrored ? layout.width() - 4 - fromLeft : fromLeft;
    const int v = isUpsideDown ? layout.height() - 1 - (area.top - at.y) : area.top - at.y;
    const int above = (isUpsideDown ? ~v : v) & (kRows - 1);  // rows of the first word, not painted
    const int rows = above + area.height();
    const int pitch = (layout.height() + kRows - 1) / kRows;

    Walk walk;
    walk.source =
        stamp.words + ((u >> 2) + 1) * std::ptrdiff_t{pitch} + static_cast<unsigned>(v) / kRows;
    walk.sourcePitch = pitch;
    walk.sourceStep = isUpsideDown ? -1 : 1;
    walk.toFirstLeft = u >= 0 ? -pitch : 0;
    walk.toLastRight = (u & ~3) + 4 * more + 4 < layout.width() ? 0 : -pitch;
    walk.shift = (u & 3) * 8;
    walk.target =
        strip.quads + ((start >> 2) * std::ptrdiff_t{strip.pitch} + area.top - strip.top - above);
    walk.targetPitch = isMirrored ? -strip.pitch : strip.pitch;
    walk.span = more * std::ptrdiff_t{pitch};
    walk.words = static_cast<int>(static_cast<unsigned>(rows + kRows - 1) / kRows);
    walk.firstColumns = isMirrored ? quadUpTo(last) : quadFrom(first);
    walk.lastColumns = isMirrored ? quadFrom(first) : quadUpTo(last);
    walk.firstRows = (0xFFU << above * Depth & 0xFF) * everyByte;
    walk.lastRows = (0xFFU >> (-rows & (kRows - 1)) * Depth) * everyByte;
    walk.tint = stamp.tint * everyByte;
    walk.isMirrored = isMirrored;
    return walk;
}

template <int Depth, bool IsFlipped>
[[gnu::noinline]] void blitAs(const Strip& strip, const Box& area, const Stamp& stamp, Point at) {
    const Walk walk = walkOf<Depth, IsFlipped>(strip, area, stamp, at);
    // Below 8 bits an opaque picture has no zeros, so it can take either way.
    constexpr bool kHasOpaqueWay = Depth == 8 || (Depth > 1 && !IsFlipped);
    if (kHasOpaqueWay && stamp.layout.isOpaque())
        return paintWords<Depth, kHasOpaqueWay, IsFlipped>(walk);
    paintWords<Depth, false, IsFlipped>(walk);
}

template <bool IsFlipped>
void blitAtDepth(const Strip& strip, const Box& area, const Stamp& stamp, Point at) {
    const int depth = stamp.layout.depth();
    if (depth == 4) return blitAs<4, IsFlipped>(strip, area, stamp, at);
    if (depth == 8) return blitAs<8, IsFlipped>(strip, area, stamp, at);
    if (depth == 2) return blitAs<2, IsFlipped>(strip, area, stamp, at);
    blitAs<1, IsFlipped>(strip, area, stamp, at);
}

// Rows become columns, so there is no word to share.
[[gnu::noinline]] void blitTurned(const Strip& strip, const Box& area, const Stamp& stamp,
                                  Point at) {
    const Layout layout = stamp.layout;
    for (int x = area.left; x < area.right; ++x) {
        const int v = has(stamp.flip, Flip::X) ? layout.height() - 1 - (x - at.x) : x - at.x;
        const std::uint32_t* row = stamp.words + layout.wordOf(0, v) - 1;
        const int shift = layout.shiftOf(0, v);
        const int step = has(stamp.flip, Flip::Y) ? -1 : 1;
        int u = step < 0 ? layout.width() - 1 - (area.top - at.y) : area.top - at.y;
        std::uint8_t* pixel = &strip.at(x, area.top);
        for (int y = 0; y < area.height(); ++y, u += step) {
            const std::uint32_t word = row[static_cast<std::ptrdiff_t>((u >> 2) * layout.pitch())];
            const std::uint32_t value = word >> (shift + (u & 3) * 8) & layout.pixelMask();
            if (value != 0 || layout.isOpaque()) {
                pixel[static_cast<std::ptrdiff_t>(y * 4)] =
                    static_cast<std::uint8_t>(value ^ stamp.tint);
            }
        }
    }
}

}  // namespace

void blit(const Strip& strip, const Box& area, const Stamp& stamp, Point at) {
    if (stamp.flip == Flip::None) return blitAtDepth<false>(strip, area, stamp, at);
    if (has(stamp.flip, Flip::Diagonal)) return blitTurned(strip, area, stamp, at);
    blitAtDepth<true>(strip, area, stamp, at);
}

void blitGlyph(const Strip& strip, const Box& area, const Stamp& stamp, Point at) {
    paintWords<1, false, false>(walkOf<1, false>(strip, area, stamp, at));
}

}  // namespace daub::detail

#include "daub/render/trim.h"

#include <algorithm>

#include "daub/base/placement.h"
#include "daub/render/quads.h"

namespace daub::detail {
namespace {

// Makes old pixels differ from new ones wherever the new one's entry has changed colour.
void spoilRecolored(const std::uint32_t* fresh, std::uint32_t* old, int quads,
                    const EntrySet& recolored) {
    std::uint32_t known = ~fresh[0];
    std::uint32_t mask = 0;
    for (int i = 0; i < quads; ++i) {
        if (fresh[i] != known) {
            known = fresh[i];
            mask = 0;
            for (int shift = 0; shift < 32; shift += 8) {
                if (recolored.has(known >> shift & 0xFF)) mask |= 0xFFU << shift;
            }
        }
        old[i] ^= (old[i] ^ ~known) & mask;
    }
}

// Makes the pixels of a column that are outside `mask` agree.
void ignoreOutside(const std::uint32_t* fresh, std::uint32_t* old, int rows, std::uint32_t mask) {
    if (mask == ~0U) return;
    for (int i = 0; i < rows; ++i) old[i] = fresh[i] ^ ((old[i] ^ fresh[i]) & mask);
}

// The strip may have a whole column to spare on the left.
void paintReplay(const Replay& replay, const Strip& strip, const Box& part) {
    Strip own = strip;
    const int skipped = (part.left - strip.left) >> 2;
    own.quads += static_cast<std::ptrdiff_t>(skipped * strip.pitch);
    own.left += skipped * 4;
    paintCalls(replay.calls, {own, part, Age::Shown, nullptr, replay.paintSprite, true}, true);
}

// Drops `skew` pixels from the left and the top, in place, which leaves columns `pitch` apart.
[[gnu::noinline]] void realign(const Strip& strip, Point skew, int columns, int pitch) {
    const int down = skew.x * 8;
    const std::uint32_t lift = 2U << (31 - down);  // multiplying can shift by all of 32 bits
    const std::uint32_t* left = strip.quads + skew.y;
    const std::uint32_t* right = skew.x != 0 ? left + strip.pitch : left;
    const std::ptrdiff_t spare = strip.pitch - pitch;
    for (std::uint32_t* to = strip.quads; columns > 0; --columns, left += spare, right += spare) {
        for (const std::uint32_t* const end = to + pitch; to != end;
             to += 2, left += 2, right += 2) {
            to[0] = left[0] >> down | right[0] * lift;
            to[1] = left[1] >> down | right[1] * lift;
        }
    }
}

// Up to eight rows of two strips.
struct Band {
    const std::uint32_t* fresh;
    const std::uint32_t* old;
    std::ptrdiff_t pitch;
    int firstRow;
    int endRow;
};

// Marks the differences in the columns of quads from `column` up to `end`, two to a cell.
[[gnu::noinline]] DAUB_FAST_CODE bool compareBand(const Band& band, int column, int end,
                                                  Damage::Cell* cells) {
    const bool isWhole = band.endRow - band.firstRow == Damage::kCellSide;
    const std::uint32_t gather = inRegister(0x00204081);  // brings each byte's top bit together
    const std::ptrdiff_t pitch = band.pitch;
    const std::uint32_t* fresh = band.fresh;
    const std::uint32_t* old = band.old;
    bool hasChanges = false;
    for (; column != end; ++column, fresh += pitch, old += pitch) {
        std::uint32_t rows = 0;
        std::uint32_t bits = 0;
        const auto compareRow = [&](int row) {
            if (__builtin_expect(fresh[row] == old[row], 1)) return;
            bits |= fresh[row] ^ old[row];
            rows |= 1U << row;
        };
        if (isWhole) {
#pragma GCC unroll 8
            for (int row = 0; row < Damage::kCellSide; ++row) compareRow(row);
        } else {
            for (int row = band.firstRow; row < band.endRow; ++row) compareRow(row);
        }
        if (rows == 0) continue;
        const std::uint32_t columns = nonZeroBytes(bits) * gather >> 28;
        cells[column >> 1] |= static_cast<Damage::Cell>(columns << (8 + (column & 1) * 4) | rows);
        hasChanges = true;
    }
    return hasChanges;
}

}  // namespace

void findChanges(const Strip& fresh, const Box& area, const Replay& replay,
                 Span<std::uint32_t> scratch, Damage& changes) {
    const int pitch = fresh.pitch;
    const int columns = (area.right - fresh.left + 3) >> 2;
    // The old picture is painted in line with its own tiles, and then moved to match the new one.
    const Point back = Point{} - replay.shift;
    const Point skew = {(fresh.left + back.x - replay.grain.x) & 3,
                        (fresh.top + back.y - replay.grain.y) & 1};
    const int oldPitch = pitch + 2 * skew.y;
    const int atOnce = static_cast<int>(scratch.size()) / oldPitch - (skew.x != 0 ? 1 : 0);
    bool hasChanges = false;
    for (int first = 0; first < columns; first += atOnce) {
        const int count = std::min(atOnce, columns - first);
        const Point corner = {fresh.left + first * 4, fresh.top};
        const Point oldCorner = corner + back - skew;
        const Strip old = {scratch.data(), oldCorner.x, oldCorner.y, oldPitch};
        const Box part = (Box::at(corner, {count * 4, pitch}) & area).moved(back);
        paintReplay(replay, old, part);
        if (skew != Point{}) realign(old, skew, count, pitch);

        const std::uint32_t* a = fresh.quadAt(corner.x, corner.y);
        std::uint32_t* b = old.quads;
        if (replay.recolored != nullptr) spoilRecolored(a, b, count * pitch, *replay.recolored);
        if (first == 0) ignoreOutside(a, b, pitch, quadFrom(area.left - fresh.left));
        if (first + count == columns) {
            const std::ptrdiff_t last = (count - 1) * std::ptrdiff_t{pitch};
            ignoreOutside(a + last, b + last, pitch, quadUpTo(area.right - 1 - fresh.left));
        }
        for (int top = 0; top < pitch; top += Damage::kCellSide) {
            const int skipped = std::max(area.top - fresh.top - top, 0);
            const int end = std::min(area.bottom - fresh.top - top, Damage::kCellSide);
            hasChanges |= compareBand({a + top, b + top, pitch, skipped, end}, first, first + count,
                                      changes.band(top / Damage::kCellSide));
        }
    }
    if (hasChanges) changes.includeAllRows();
    replay.forced->copyForced(area.moved(back), replay.shift - Point{fresh.left, fresh.top},
                              changes);
}

}  // namespace daub::detail

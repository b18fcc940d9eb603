#include "daub/render/planner.h"

#include <array>

#include "daub/graphics/bitmap.h"

namespace daub::detail {
namespace {

using Piece = Damage::Piece;
constexpr int kBand = Damage::kCellSide;

int heightOf(std::uint32_t rows) { return endBit(rows) - firstBit(rows); }
int areaOf(const Piece& piece) { return (piece.right - piece.left) * heightOf(piece.rows); }

// Joins neighbours in place, wherever that wastes no more than `waste` pixels.
Piece* joinPieces(Piece* first, const Piece* end, int waste) {
    Piece* last = first;
    for (const Piece* next = first + 1; next != end; ++next) {
        const Piece joined = {last->left, next->right,
                              static_cast<std::uint16_t>(last->rows | next->rows)};
        if (areaOf(joined) - areaOf(*last) - areaOf(*next) <= waste) {
            *last = joined;
        } else {
            *++last = *next;
        }
    }
    return last + 1;
}

class Planner {
public:
    Planner(const Damage& damage, const Tariff& tariff, FunctionRef<void(const Region&)> take)
        : damage_(damage), tariff_(tariff), take_(take) {}

    void run(Span<const ShortBox> boxes) {
        for (const ShortBox& box : boxes) add(box.box());
        for (int top = damage_.top() & ~7; top < damage_.bottom(); top += kBand) {
            Piece* const end = readBand(top);
            if (end != damage_.pieces()) planBand(top, damage_.pieces(), end);
            if (openEnd_ != open_.data()) closeAbove(top + kBand);
        }
        closeAbove(2 * kMaxSide);
    }

private:
    // A piece is a run of cells that touch and have the same rows.
    [[gnu::noinline]] Piece* readBand(int top) const {
        using Pair [[gnu::may_alias]] = std::uint32_t;
        const auto* const first = reinterpret_cast<const Pair*>(damage_.band(top / kBand));
        const Damage::Extent extent = damage_.extentOf(top / kBand);
        Piece* piece = damage_.pieces();
        int lastRight = -1;
        std::uint32_t lastRows = 0;
        const auto read = [&](std::uint32_t cell, int x) {
            if (cell == 0) return;
            const std::uint32_t rows = cell & 0xFF;
            const int left = x + firstBit(cell >> 8);
            if (left != lastRight || rows != lastRows) {
                piece->left = static_cast<std::uint16_t>(left);
                piece->rows = static_cast<std::uint16_t>(lastRows = rows);
                ++piece;
            }
            lastRight = x + endBit(cell >> 8);
            (piece - 1)->right = static_cast<std::uint16_t>(lastRight);
        };
        for (const Pair *pair = first + extent.first / 2, *const end = first + extent.end / 2;
             pair < end; ++pair) {
            if (__builtin_expect(*pair == 0, 1)) continue;
            const int x = static_cast<int>(pair - first) * 2 * kBand;
            read(*pair & 0xFFFF, x);
            read(*pair >> 16, x + kBand);
        }
        return piece;
    }

    void planBand(int top, Piece* first, Piece* end) {
        // Join only what clearly belongs together, which leaves pieces free to join upwards.
        if (end - first > 1) end = joinPieces(first, end, tariff_.window / 2);
        int area = 0;
        std::uint32_t rows = 0;
        for (const Piece* piece = first; piece != end; ++piece) {
            area += areaOf(*piece);
            rows |= piece->rows;
        }
        const auto count = static_cast<int>(end - first);
        const Box whole = Box{0, top, 0xFFFF, top + kBand} & Box::at({}, damage_.size());
        const Box hull = {first->left, top + firstBit(rows), (end - 1)->right, top + endBit(rows)};

        const int saving = whole.area() - area - count * tariff_.window;
        if (saving < tariff_.leastSaving) {
            add(whole);
        } else if (tariff_.isPaintingDear || (tariff_.leastSaving != Tariff::kNeverWhole &&
                                              count >= 3 && 2 * area > hull.width() * kBand)) {
            end = joinPieces(first, end, tariff_.windowInRow);
            take_({hull, {first, static_cast<std::size_t>(end - first)}});
        } else {
            for (const Piece* piece = first; piece != end; ++piece) addPiece(top, *piece);
        }
    }

    // Splits a piece where clean rows in it cost more than a window.
    void addPiece(int top, const Piece& piece) {
        std::uint32_t rows = piece.rows;
        Box box = {piece.left, top + firstBit(rows), piece.right, 0};
        for (;;) {
            const std::uint32_t later = rows & (rows + (rows & (0 - rows)));
            box.bottom = top + endBit(rows ^ later);
            if (later == 0) return add(box);
            const int next = top + firstBit(later);
            if ((next - box.bottom) * box.width() > tariff_.windowInRow) {
                add(box);
                box.top = next;
            }
            rows = later;
        }
    }

    void add(const Box& given) {
        Box box = given;
        for (;;) {
            ShortBox* best = nullptr;
            int bestGain = -1;
            const int reach = tariff_.window / box.height();
            for (ShortBox* open = open_.data(); open != openEnd_; ++open) {
                const Box other = open->box();
                if (other.left > box.right + reach || other.right < box.left - reach) continue;
                const bool isStacked = other.left == box.left && other.right == box.right;
                const int gain = (isStacked ? tariff_.windowInRow : tariff_.window) + box.area() +
                                 other.area() - (box | other).area();
                if (gain > bestGain) {
                    best = open;
                    bestGain = gain;
                }
            }
            if (best == nullptr) break;
            box = box | remove(best);
        }
        if (openEnd_ == open_.data() + open_.size()) take_({remove(open_.data()), {}});

        ShortBox* place = openEnd_++;
        for (; place != open_.data() && (place - 1)->box().top > box.top; --place)
            *place = *(place - 1);
        *place = ShortBox(box);
    }

    // Closes the rectangles that nothing from row `y` down could join with gain.
    void closeAbove(int y) {
        ShortBox* kept = open_.data();
        for (const ShortBox* open = kept; open != openEnd_; ++open) {
            const Box box = open->box();
            const int gap = y - box.bottom;
            if (gap >= kBand || gap * box.width() > tariff_.window) {
                take_({box, {}});
            } else {
                *kept++ = *open;
            }
        }
        openEnd_ = kept;
    }

    Box remove(ShortBox* open) {
        const Box box = open->box();
        for (--openEnd_; open != openEnd_; ++open) *open = *(open + 1);
        return box;
    }

    const Damage& damage_;
    const Tariff& tariff_;
    FunctionRef<void(const Region&)> take_;
    // In order of their top rows, since windows that share one are cheaper one after another.
    std::array<ShortBox, 16> open_;
    ShortBox* openEnd_ = open_.data();
};

}  // namespace

void planWindows(const Damage& damage, Span<const ShortBox> boxes, const Tariff& tariff,
                 FunctionRef<void(const Region&)> take) {
    if (damage.isFull()) return take({Box::at({}, damage.size()), {}});
    Planner(damage, tariff, take).run(boxes);
}

}  // namespace daub::detail

// The damage of a tile layer: only cells that are not empty, and of a cell that changes, only the
// box in which its two pictures differ.
#include <cstring>

#include "daub/render/calls/backdrop.h"
#include "daub/render/calls/tiles.h"
#include "daub/render/damage.h"

namespace daub::detail {
namespace {

// Where two tiles differ: a box, and which of its first 32 rows do.
struct Difference {
    Box box;
    std::uint32_t rows = ~0U;
};

// Either picture may be null, for no tile.
Difference compare(const std::uint32_t* a, const std::uint32_t* b, Layout layout) {
    Box box = {kMaxSide, kMaxSide, 0, 0};
    std::uint32_t differingRows = 0;
    const int depth = layout.depth();
    const int pitch = layout.pitch();
    const int end = layout.words();
    for (int i = 1, x = 0; i < end; x += 4) {
        std::uint32_t columnBits = 0;
        for (int word = 0; word < pitch; ++word, ++i) {
            std::uint32_t bits = (a != nullptr ? a[i] : 0) ^ (b != nullptr ? b[i] : 0);
            columnBits |= bits;
            bits |= bits >> 16;
            bits = (bits | bits >> 8) & 0xFF;
            for (int y = word * 8 / depth; bits != 0; bits >>= depth, ++y) {
                if ((bits & layout.pixelMask()) == 0) continue;
                box.top = std::min(box.top, y);
                box.bottom = std::max(box.bottom, y + 1);
                differingRows |= 1U << (y & 31);
            }
        }
        for (int column = x; columnBits != 0; columnBits >>= 8, ++column) {
            if ((columnBits & 0xFF) == 0) continue;
            box.left = std::min(box.left, column);
            box.right = column + 1;
        }
    }
    return {box, box.isEmpty() || box.bottom > 32 ? ~0U : differingRows >> box.top};
}

// Remembers its last answer, since the same two tiles tend to change places all over a map.
class TileDifferences {
public:
    explicit TileDifferences(const TileLayer& layer) : layer_(layer) {}

    // From the tile's own corner. The box is empty if the two look the same.
    const Difference& between(std::uint32_t before, std::uint32_t after, Flip flip) {
        const std::uint32_t pair = before < after ? before << 16 | after : after << 16 | before;
        if (pair != pair_ || flip != flip_) find(pair, flip);
        return difference_;
    }

private:
    [[gnu::noinline]] void find(std::uint32_t pair, Flip flip) {
        pair_ = pair;
        flip_ = flip;
        const Layout layout(*layer_.pictures);
        difference_ = compare(layer_.picture(static_cast<int>(pair >> 16)),
                              layer_.picture(static_cast<int>(pair & 0xFFFF)), layout);
        if (flip == Flip::None || difference_.box.isEmpty()) return;
        const Box whole = tileBox({}, layout.size(), flip);
        difference_ = {
            flipped(difference_.box, layout.size(), flip).moved({whole.left, whole.top})};
    }

    const TileLayer& layer_;
    std::uint32_t pair_ = 0;
    Flip flip_ = Flip::None;
    Difference difference_;
};

// Joins the differences of neighbouring cells, and marks them row by row.
class RowMarker {
public:
    RowMarker(Damage& damage, const Box& clip) : damage_(damage), clip_(clip) {}

    void add(const Difference& difference, Point position) {
        constexpr int kWidestGap = 8;
        const Box box = difference.box.moved(position);
        const Box& last = waiting_.box;
        if (difference.rows == waiting_.rows && box.top == last.top && box.bottom == last.bottom &&
            box.left >= last.left && box.left <= last.right + kWidestGap) {
            waiting_.box.right = std::max(box.right, last.right);
        } else {
            flush();
            waiting_ = {box, difference.rows};
        }
    }

    void flush() {
        Box box = waiting_.box;
        if (waiting_.rows == ~0U) return damage_.addClipped(box, clip_);
        for (std::uint32_t rows = waiting_.rows; rows != 0; box.top = box.bottom) {
            for (; (rows & 1) == 0; rows >>= 1) ++box.top;
            for (box.bottom = box.top; (rows & 1) != 0; rows >>= 1) ++box.bottom;
            damage_.addClipped(box, clip_);
        }
    }

private:
    Damage& damage_;
    Box clip_;
    Difference waiting_;
};

// Visits the box of each stretch of cells that are not empty, in a row of a grid of plain bytes.
template <class Visit>
void forEachStretch(const TileLayer& layer, const CellRun& run, Visit visit) {
    const std::uint8_t* const first = static_cast<const std::uint8_t*>(layer.tiles) + run.index;
    const std::uint8_t* const end = first + run.count;
    const auto xOf = [&](const std::uint8_t* cell) {
        return run.position.x + static_cast<int>(cell - first) * run.spacing;
    };
    for (const std::uint8_t* cell = first; cell != end; ++cell) {
        if (*cell == 0) continue;
        const int left = xOf(cell);
        cell = std::find(cell, end, 0);
        visit(Box{left, run.position.y, xOf(cell), run.position.y + layer.tileSize().height});
        if (cell == end) return;
    }
}

// Forces a box at each place where a wrapping layer repeats it.
void forceRepeated(const Box& box, Size period, const Box& bounds, Damage& damage) {
    const auto firstShift = [](int end, int from, int step) {
        return step == 0 ? 0 : (floorDiv(from - end, step) + 1) * step;
    };
    int y = firstShift(box.bottom, bounds.top, period.height);
    do {
        int x = firstShift(box.right, bounds.left, period.width);
        do {
            damage.forceClipped(box.moved({x, y}), bounds);
            x += period.width;
        } while (period.width != 0 && box.left + x < bounds.right);
        y += period.height;
    } while (period.height != 0 && box.top + y < bounds.bottom);
}

}  // namespace

void markTiles(const Call& call, Damage& damage, const EntrySet* colors) {
    if (damage.isFull()) return;
    const auto& layer = call.payload<TileLayer>();
    const Layout layout(*layer.pictures);
    const Box bounds = call.bounds();
    // Neighbours are marked together, along a run and then down from run to run.
    Box block;
    Box row;
    const auto endRow = [&] {
        if (row.left == block.left && row.right == block.right && row.top == block.bottom) {
            block.bottom = row.bottom;
        } else {
            damage.addClipped(block, bounds);
            block = row;
        }
    };
    const bool isGrid = (call.flags() & kIsGrid) != 0;
    layer.forEachRun(bounds, [&](const CellRun& run) {
        if (isGrid && colors == nullptr && layer.holdsOnlyBytes() && layer.patchesIn(run).empty()) {
            return forEachStretch(layer, run, [&](const Box& stretch) {
                endRow();
                row = stretch;
            });
        }
        forEachCell(layer, run, kAnyTile, [&](Cell cell, Point position) {
            const auto ink = static_cast<int>(inkOf(layer, cell));
            if (colors != nullptr && !colors->meets(ink, layout.depth())) return;
            const Box box = tileBox(position, layout.size(), cell.flip());
            if (box.left == row.right && box.top == row.top && box.bottom == row.bottom) {
                row.right = box.right;
            } else {
                endRow();
                row = box;
            }
        });
    });
    endRow();
    damage.addClipped(block, bounds);
}

void unmarkTiles(const Call& call, Damage& damage) {
    if ((call.flags() & kIsGrid) == 0) return;
    const auto& layer = call.payload<TileLayer>();
    ShownTiles shown(layer);
    Box stretch;
    const auto flush = [&] {
        const Box part = stretch & call.bounds();
        if (!part.isEmpty()) damage.remove(part);
    };
    layer.forEachRun(call.bounds(), [&](const CellRun& run) {
        forEachCell(layer, run, kAnyTile, [&](Cell cell, Point position) {
            const std::uint32_t* const picture = layer.picture(shown(cell.tile));
            if (picture == nullptr || !Layout(*picture).isOpaque()) return;
            if (stretch.isEmpty() || position != Point{stretch.right, stretch.top}) {
                flush();
                stretch = Box::at(position, {0, layer.tileSize().height});
            }
            stretch.right += run.spacing;
        });
    });
    flush();
}

void markTileChange(const Call& before, const Call& after, Damage& damage) {
    const auto& old = before.payload<TileLayer>();
    const auto& fresh = after.payload<TileLayer>();
    TileLayer retimed = old;
    retimed.time = fresh.time;
    // A whole period makes no difference, except to `belowY`, which counts from the origin.
    const bool isSameCut = old.belowY == TileLayer::kEveryCell || old.origin.y == fresh.origin.y;
    if (isSameCut && slideOf(old, fresh) == Point{}) retimed.origin = fresh.origin;
    if (before.bounds() != after.bounds() || std::memcmp(&retimed, &fresh, sizeof fresh) != 0) {
        if (damage.isRough) return damage.add(before.bounds() | after.bounds());
        if (damage.isFull() || markSlide(before, after, damage)) return;
        markTiles(before, damage, nullptr);
        return markTiles(after, damage, nullptr);
    }
    ShownTiles shownBefore(old);
    ShownTiles shownAfter(fresh);
    TileDifferences differences(fresh);
    RowMarker marker(damage, after.bounds());
    fresh.forEachRun(after.bounds(), [&](const CellRun& run) {
        const TileRange animated = {fresh.firstAnimated, fresh.animatedRange};
        forEachCell(fresh, run, animated, [&](Cell cell, Point position) {
            const std::uint16_t from = shownBefore(cell.tile);
            const std::uint16_t to = shownAfter(cell.tile);
            if (from != to) marker.add(differences.between(from, to, cell.flip()), position);
        });
    });
    marker.flush();
}

void markTileEdit(const Call& call, const Edit& edit, Damage& damage) {
    const auto& layer = call.payload<TileLayer>();
    const Box bounds = call.bounds();
    if (!edit.source.holds(layer.tiles) && !edit.source.holds(layer.patches)) {
        return damage.force(bounds);
    }
    const CellLayout cells = layer.layout();
    const Size tile = layer.tileSize();
    const Point corner = layer.origin + Point{0, cells.cell().height - tile.height};
    const Size period = {layer.wrapsX * layer.columns * cells.cell().width,
                         layer.wrapsY * layer.rows * cells.cell().height};
    const bool isPlainGrid = (call.flags() & kIsGrid) != 0 && period == Size{};
    TileDifferences differences(layer);
    Box waiting;  // neighbours in a row are forced together
    for (const auto& [index, before, after] : *static_cast<const CellEdits*>(edit.part)) {
        // The tiles are compared only if neither moves on with the clock.
        const bool isComparable = before.look == after.look && !layer.mayAnimate(before.tile) &&
                                  !layer.mayAnimate(after.tile);
        const Box box = isComparable
                            ? differences.between(before.tile, after.tile, after.flip()).box
                            : tileBox({}, tile, before.flip()) | tileBox({}, tile, after.flip());
        const Point cell = {index % layer.columns, index / layer.columns};
        if (isPlainGrid) {
            const Box placed = box.moved(corner + Point{cell.x * tile.width, cell.y * tile.height});
            const bool isNext = placed.top == waiting.top && placed.bottom == waiting.bottom &&
                                static_cast<unsigned>(placed.left - waiting.right) <= 1;
            if (!isNext) damage.forceClipped(waiting, bounds);
            waiting = {isNext ? waiting.left : placed.left, placed.top, placed.right,
                       placed.bottom};
        } else if (!box.isEmpty()) {
            forceRepeated(box.moved(corner + cells.originOf(cell)), period, bounds, damage);
        }
    }
    damage.forceClipped(waiting, bounds);
}

}  // namespace daub::detail

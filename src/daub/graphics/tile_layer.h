// A tile map as it is drawn: flat, and with everything that decides its pixels.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>

#include "daub/base/integer.h"
#include "daub/graphics/cell_layout.h"
#include "daub/graphics/tile_map.h"

namespace daub::detail {

struct CellEdit {
    int index;
    Cell before;
    Cell after;
};

/// An editable map passes one of these as the `part` of `Source::reportEdit`.
using CellEdits = Span<const CellEdit>;

/// The first patch at or after a cell's index.
inline const Patch* findPatch(const Patch* first, const Patch* last, int index) {
    return std::partition_point(first, last, [index](const Patch& patch) {
        return patch.index < static_cast<std::uint32_t>(index);
    });
}

/// Cells side by side on the screen.
struct CellRun {
    int index;      ///< of the first cell
    int indexStep;  ///< to the next
    int count;
    Point position;  ///< of the first tile's top left corner
    int spacing;
};

struct TileLayer {
    static constexpr std::uint32_t kSlots = 5;  ///< of a draw list
    static constexpr std::uint8_t kPointers = 5;
    static constexpr std::int32_t kEveryCell = std::numeric_limits<std::int32_t>::min();

    explicit TileLayer(const TileMap& map);
    /// The owners of what a map reads; null for constant data.
    static std::array<const Source*, 5> sourcesOf(const TileMap& map);

    Size tileSize() const { return Layout(*pictures).size(); }
    CellLayout layout() const { return {projection, {columns, rows}, tileSize()}; }

    /// As stored, without patches.
    Cell storedCell(int index) const {
        return {isWide != 0 ? static_cast<const std::uint16_t*>(tiles)[index]
                            : std::uint16_t{static_cast<const std::uint8_t*>(tiles)[index]},
                looks != nullptr ? looks[index] : std::uint8_t{0}};
    }
    /// The patches that might lie in a run.
    Span<const Patch> patchesIn(const CellRun& run) const {
        if (patches == nullptr) return {};
        return patchesBetween(run.index, run.index + (run.count - 1) * run.indexStep);
    }
    Span<const Patch> patchesBetween(int index, int otherIndex) const;
    /// `near` has the cell's patch, if there is one.
    Cell cell(int index, Span<const Patch> near) const;
    Cell cell(int index) const { return cell(index, patchesIn({index, 1, 1, {}, 0})); }
    bool holdsOnlyBytes() const { return isWide == 0 && looks == nullptr; }
    /// How far a tile can reach from its bottom left corner, since it may be turned on its side.
    Size reach() const {
        const Size tile = tileSize();
        const int side = std::max(tile.width, tile.height);
        return looks != nullptr || patches != nullptr ? Size{side, side} : tile;
    }

    bool mayAnimate(int tile) const {
        return static_cast<unsigned>(tile - firstAnimated) < animatedRange;
    }
    /// What a tile shows at `time`.
    int shownTile(int tile) const;
    /// Sets `time` to that of the last animation step up to `now`, so that it stays the same until
    /// the next. Returns the wait for that one, or 0 if nothing is animated.
    std::uint32_t followClock(std::uint32_t now);

    /// Null for tile 0 and for a tile beyond the set.
    const std::uint32_t* picture(int tile) const {
        const bool isInSet = static_cast<unsigned>(tile - 1) < tileCount;
        return isInSet
                   ? pictures + static_cast<std::ptrdiff_t>((tile - 1) * Layout(*pictures).words())
                   : nullptr;
    }

    /// Visits, in painting order, the runs of cells whose tiles could touch `area` of the screen.
    template <class Visit>
    void forEachRun(const Box& area, Visit visit) const;

    const void* tiles;
    const std::uint8_t* looks;
    const Patches* patches;
    const std::uint32_t* pictures;
    const TileStep* steps;
    Point origin;  ///< on the screen
    std::uint32_t time = 0;
    std::int32_t belowY = kEveryCell;  ///< only cells whose centre is lower in the map are drawn
    Projection projection;
    std::uint16_t columns;
    std::uint16_t rows;
    std::uint16_t tileCount;
    std::uint16_t stepCount;
    std::uint16_t firstAnimated = 0;
    std::uint16_t animatedRange = 0;
    std::uint8_t isWide;
    std::uint8_t ink;  ///< of a cell in bank 0, as in `SpriteStyle`
    std::uint8_t wrapsX = 0;
    std::uint8_t wrapsY = 0;
};

template <class Visit>
void TileLayer::forEachRun(const Box& area, Visit visit) const {
    const CellLayout cells = layout();
    const Size tile = tileSize();
    const Size furthest = reach();
    const Box inMap = area.moved({-origin.x, -origin.y});
    const int height = cells.cell().height;

    int first = cells.firstLineFrom(inMap.top - height + 1);
    int end = cells.firstLineFrom(inMap.bottom - height + furthest.height);
    if (belowY != kEveryCell) first = std::max(first, cells.firstLineFrom(belowY - height / 2 + 1));
    if (wrapsY == 0) {
        first = std::max(first, 0);
        end = std::min(end, cells.lineCount());
    }
    const int spacing = cells.spacing();
    const int indexStep = cells.cellStep().y * columns + cells.cellStep().x;
    for (int i = first; i < end; ++i) {
        const CellLayout::Line line = cells.line(wrapsY != 0 ? floorMod(i, rows) : i);
        int item = floorDiv(inMap.left - line.origin.x - furthest.width, spacing) + 1;
        int endItem = floorDiv(inMap.right - line.origin.x - 1, spacing) + 1;
        if (wrapsX == 0) {
            item = std::max(item, 0);
            endItem = std::min(endItem, line.count);
        }
        const int lineIndex = line.firstCell.y * columns + line.firstCell.x;
        const int y = origin.y + cells.lineTop(i) + height - tile.height;
        while (item < endItem) {
            const int inLine = wrapsX != 0 ? floorMod(item, columns) : item;
            const int count = std::min(endItem - item, line.count - inLine);
            const int x = origin.x + line.origin.x + item * spacing;
            visit(CellRun{lineIndex + inLine * indexStep, indexStep, count, {x, y}, spacing});
            item += count;
        }
    }
}

}  // namespace daub::detail

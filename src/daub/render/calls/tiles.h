// A tile layer as one call: what its painting, its damage and its recording share.
#pragma once

#include "daub/graphics/tile_layer.h"
#include "daub/render/blit.h"
#include "daub/render/call.h"

namespace daub::detail {

/// A call's flag: the cells are in rows and columns, and each tile fills exactly its own.
inline constexpr std::uint32_t kIsGrid = 1;

void paintTiles(const Call& call, const Canvas& canvas, const Box& area);
void markTiles(const Call& call, Damage& damage, const EntrySet* colors);
void unmarkTiles(const Call& call, Damage& damage);
void markTileChange(const Call& before, const Call& after, Damage& damage);
void markTileEdit(const Call& call, const Edit& edit, Damage& damage);

/// The ink, as in `SpriteStyle`, that a cell's tile is drawn with.
inline std::uint32_t inkOf(const TileLayer& layer, Cell cell) {
    return static_cast<std::uint8_t>(layer.ink + cell.look * kBankSize);
}

/// What a tile covers, given where it would start if it were not turned on its side.
inline Box tileBox(Point position, Size tile, Flip flip) {
    const Size size = flippedSize(tile, flip);
    return Box::at({position.x, position.y + tile.height - size.height}, size);
}

/// How far a layer has moved; for one that wraps, the least distance that looks the same.
inline Point slideOf(const TileLayer& before, const TileLayer& after) {
    const auto least = [](int distance, int period) {
        return period == 0 ? distance : floorMod(distance + period / 2, period) - period / 2;
    };
    const Size cell = (after.wrapsX | after.wrapsY) != 0 ? after.layout().cell() : Size{};
    return {least(after.origin.x - before.origin.x, after.wrapsX * after.columns * cell.width),
            least(after.origin.y - before.origin.y, after.wrapsY * after.rows * cell.height)};
}

/// Tile numbers from `first`, so many.
struct TileRange {
    unsigned first;
    unsigned count;
};
inline constexpr TileRange kAnyTile = {1, 0xFFFF};

/// Calls `visit(cell, position)` for each cell of a run whose tile is in the range.
template <class Visit>
void forEachCell(const TileLayer& layer, const CellRun& run, TileRange range, Visit visit) {
    const Span<const Patch> patches = layer.patchesIn(run);
    const bool isPatched = !patches.empty();
    const bool isPlain = !isPatched && layer.holdsOnlyBytes();
    const auto* const bytes = static_cast<const std::uint8_t*>(layer.tiles);
    for (int i = 0, index = run.index; i < run.count; ++i, index += run.indexStep) {
        if (isPlain) {
            while (bytes[index] - range.first >= range.count) {
                if (++i == run.count) return;
                index += run.indexStep;
            }
        }
        const Cell cell = isPlain     ? Cell{bytes[index], 0}
                          : isPatched ? layer.cell(index, patches)
                                      : layer.storedCell(index);
        if (cell.tile - range.first >= range.count) continue;
        visit(cell, Point{run.position.x + i * run.spacing, run.position.y});
    }
}

/// Remembers the last answer of `TileLayer::shownTile`, since animated tiles come in patches.
class ShownTiles {
public:
    explicit ShownTiles(const TileLayer& layer) : layer_(layer) {}

    std::uint16_t operator()(std::uint16_t tile) {
        if (!layer_.mayAnimate(tile)) return tile;
        if (tile != tile_) shown_ = static_cast<std::uint16_t>(layer_.shownTile(tile));
        tile_ = tile;
        return shown_;
    }

private:
    const TileLayer& layer_;
    std::uint16_t tile_ = 0;
    std::uint16_t shown_ = 0;
};

}  // namespace daub::detail

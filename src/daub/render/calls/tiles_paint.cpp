// Paints the cells of a tile layer that touch a strip.
//
// Strips are lined up with the fullest layer, so its words, and those of any layer that scrolls
// with it, go straight into the strip's quads. Other tiles take the general blit.
#include <utility>

#include "daub/base/log.h"
#include "daub/render/calls/tiles.h"

namespace daub::detail {
namespace {

// Copies the same `words` of each of `columns` columns of a tile.
using CopyColumns = void (*)(const std::uint32_t* source, std::ptrdiff_t sourcePitch,
                             std::uint32_t* target, std::ptrdiff_t targetPitch, int columns,
                             std::ptrdiff_t words, std::uint32_t tint);

template <int Depth, bool IsOpaque>
void copyColumns(const std::uint32_t* source, std::ptrdiff_t sourcePitch, std::uint32_t* target,
                 std::ptrdiff_t targetPitch, int columns, std::ptrdiff_t words,
                 std::uint32_t tint) {
    const WordPainter<Depth> painter(tint);
    constexpr std::ptrdiff_t kRows = WordPainter<Depth>::kRows;
    constexpr std::ptrdiff_t kWordsInBand = 8 / kRows;
    const auto copyBand = [&](const WordPainter<Depth>& with) {
        do {
#pragma GCC unroll 8
            for (std::ptrdiff_t i = 0; i < kWordsInBand; ++i)
                with.paintAll(target + i * kRows, source[i]);
            source += sourcePitch;
            target += targetPitch;
        } while (--columns != 0);
    };
    if (IsOpaque && words == kWordsInBand) {
        return tint == 0 ? copyBand(WordPainter<Depth>(0)) : copyBand(painter);
    }
    do {
        std::uint32_t* quads = target;
        const std::uint32_t* word = source;
        do {
            IsOpaque ? painter.paintAll(quads, *word) : painter.paintInk(quads, *word);
            quads += kRows;
        } while (++word != source + words);
        source += sourcePitch;
        target += targetPitch;
    } while (--columns != 0);
}

struct Copiers {
    CopyColumns opaque;
    CopyColumns transparent;
};

template <int Depth>
constexpr Copiers kCopiers = {copyColumns<Depth, true>, copyColumns<Depth, false>};

[[gnu::noinline]] void reportBadTile(const Canvas& canvas, int tile) {
    if (canvas.hasReportedBadTile == nullptr || std::exchange(*canvas.hasReportedBadTile, true))
        return;
    logError("drawTileMap: tile ", tile,
             " is not in the tile set, so it is not drawn; tiles count from 1");
}

[[gnu::noinline]] void paintCell(const TileLayer& layer, const Canvas& canvas, const Box& area,
                                 Cell cell, Point position) {
    const std::uint32_t* picture = layer.picture(cell.tile);
    if (picture == nullptr) {
        if (cell.tile != 0) reportBadTile(canvas, cell.tile);
        return;
    }
    const Box box = tileBox(position, layer.tileSize(), cell.flip());
    const Box part = box & area;
    if (part.isEmpty()) return;
    blit(canvas.strip, part, Stamp::of(picture, inkOf(layer, cell), cell.flip()),
         {box.left, box.top});
}

[[gnu::noinline]] void paintAnyCells(const TileLayer& layer, const Canvas& canvas,
                                     const Box& area) {
    ShownTiles shown(layer);
    layer.forEachRun(area, [&](const CellRun& run) {
        forEachCell(layer, run, kAnyTile, [&](Cell cell, Point position) {
            paintCell(layer, canvas, area, {shown(cell.tile), cell.look}, position);
        });
    });
}

// Paints an area inside a grid. Tiles are copied if the area is whole words of them.
class GridPainter {
public:
    GridPainter(const TileLayer& layer, const Canvas& canvas, const Box& area, bool isLinedUp)
        : layer_(layer),
          canvas_(canvas),
          area_(area),
          layout_(*layer.pictures),
          shown_(layer),
          copiedTiles_(isLinedUp ? layer.tileCount : 0) {
        const int depth = layout_.depth();
        copiers_ = depth == 4   ? kCopiers<4>
                   : depth == 8 ? kCopiers<8>
                   : depth == 2 ? kCopiers<2>
                                : kCopiers<1>;
        sourcePitch_ = layout_.pitch();
        tileWords_ = layout_.words();
        tint_ = Stamp::tintFor(depth, layer.ink) * inRegister(spread(1));
    }

    void paint() {
        const int x = area_.left - layer_.origin.x;
        const int column = x / layout_.width() % layer_.columns;
        const int skipped = x % layout_.width();
        const int height = layout_.height();
        const int depth = layout_.depth();
        int row = (area_.top - layer_.origin.y) / height % layer_.rows;
        int above = (area_.top - layer_.origin.y) % height;
        std::uint32_t* target = canvas_.strip.quadAt(area_.left, area_.top);
        for (int y = area_.top; y < area_.bottom; above = 0) {
            const int rows = std::min(height - above, area_.bottom - y);
            rowIndex_ = row * layer_.columns;
            rowTop_ = y - above;
            firstWord_ = 1 + (above * depth >> 3);
            words_ = rows * depth >> 3;
            if (layer_.patches != nullptr) findPatches(column);
            if (patches_.empty() && layer_.holdsOnlyBytes()) {
                paintRow<true>(column, skipped, target);
            } else {
                paintRow<false>(column, skipped, target);
            }
            y += rows;
            target += rows;
            if (++row == layer_.rows) row = 0;
        }
    }

private:
    [[gnu::noinline]] void findPatches(int column) {
        const int last = column + area_.width() / layout_.width() + 1;
        const bool wraps = last >= layer_.columns;
        patches_ = layer_.patchesBetween(rowIndex_ + (wraps ? 0 : column),
                                         rowIndex_ + (wraps ? layer_.columns - 1 : last));
    }

    // Starts `skipped` pixels into the cell in `column`.
    template <bool IsPlain>
    [[gnu::always_inline]] void paintRow(int column, int skipped, std::uint32_t* target) {
        const auto* const bytes = static_cast<const std::uint8_t*>(layer_.tiles) + rowIndex_;
        const int across = layout_.width();
        const int columns = layer_.columns;
        const std::ptrdiff_t pitch = canvas_.strip.pitch;
        int remaining = area_.width();
        for (int count = across - skipped;; count = across, skipped = 0) {
            const Cell cell = IsPlain             ? Cell{bytes[column], 0}
                              : !patches_.empty() ? layer_.cell(rowIndex_ + column, patches_)
                                                  : layer_.storedCell(rowIndex_ + column);
            if (cell.tile != 0) {
                const unsigned index = shown_(cell.tile) - 1U;
                if (index < copiedTiles_ && cell.flip() == Flip::None) {
                    const std::uint32_t* picture =
                        layer_.pictures + static_cast<std::ptrdiff_t>(index) * tileWords_;
                    const std::uint32_t tint =
                        cell.look == 0
                            ? tint_
                            : spread(Stamp::tintFor(layout_.depth(), inkOf(layer_, cell)));
                    (Layout(*picture).isOpaque() ? copiers_.opaque : copiers_.transparent)(
                        picture + (firstWord_ + (skipped >> 2) * sourcePitch_), sourcePitch_,
                        target, pitch, std::min(count, remaining) >> 2, words_, tint);
                } else {
                    paintOtherwise(cell, remaining + skipped);
                }
            }
            if ((remaining -= count) <= 0) return;
            target += (count >> 2) * pitch;
            if (++column == columns) column = 0;
        }
    }

    [[gnu::noinline]] void paintOtherwise(Cell cell, int fromRight) {
        paintCell(layer_, canvas_, area_, {shown_(cell.tile), cell.look},
                  {area_.right - fromRight, rowTop_});
    }

    const TileLayer& layer_;
    const Canvas& canvas_;
    const Box& area_;
    Layout layout_;
    ShownTiles shown_;
    unsigned copiedTiles_;
    Copiers copiers_;
    std::ptrdiff_t sourcePitch_;
    std::ptrdiff_t tileWords_;
    std::uint32_t tint_;

    // The row of cells in hand.
    int rowIndex_ = 0;
    int rowTop_ = 0;
    std::ptrdiff_t firstWord_ = 0;
    std::ptrdiff_t words_ = 0;
    Span<const Patch> patches_;
};

}  // namespace

void paintTiles(const Call& call, const Canvas& canvas, const Box& area) {
    const auto& layer = call.payload<TileLayer>();
    if ((call.flags() & kIsGrid) == 0) return paintAnyCells(layer, canvas, area);
    const Layout layout(*layer.pictures);
    const Point origin = layer.origin;
    Box wide = canvas.widened(area);
    wide.top = std::max(wide.top, origin.y);
    if (layer.wrapsY == 0)
        wide.bottom = std::min(wide.bottom, origin.y + layer.rows * layout.height());
    const int columnEdges =
        (origin.x - canvas.strip.left) | (wide.left - origin.x) | wide.width() | layout.width();
    const int rowEdges = (wide.top - origin.y) | wide.height() | layout.height();
    const bool isLinedUp = (columnEdges & 3) == 0 && (rowEdges * layout.depth() & 7) == 0;
    GridPainter(layer, canvas, isLinedUp ? wide : area, isLinedUp).paint();
}

}  // namespace daub::detail

// Tiled's tile layers: their encodings, and the tiles that their cells name.
#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "encodings.h"
#include "tiled.h"

namespace daub::convert::tiled {
namespace {

// `holder` is the layer in JSON and the data element in XML: whichever names the encoding.
std::vector<std::uint32_t> decodeCells(const Node& holder, const Node& data, std::size_t count) {
    const std::string& encoding = holder["encoding"].text();
    std::vector<std::uint32_t> gids;
    if (encoding.empty() && data.kind == Node::Kind::Element) {
        for (const Node* tile : data.list({}, "tile")) gids.push_back(Gid::of((*tile)["gid"]).bits);
    } else if (encoding.empty() || encoding == "csv") {
        return data.cells(count);
    } else if (encoding == "base64") {
        std::string bytes = fromBase64(data.value);
        const std::string& compression = holder["compression"].text();
        if (compression == "zlib" || compression == "gzip") {
            bytes = inflateExactly(bytes, 4 * count);
        } else if (compression == "zstd") {
            bytes = unzstdExactly(bytes, 4 * count);
        } else if (!compression.empty()) {
            fail("has an unknown compression, ", quote(compression));
        }
        for (std::size_t i = 0; i + 4 <= bytes.size(); i += 4) {
            gids.push_back(littleEndian(&bytes[i], 4));
        }
    } else {
        fail("has an unknown encoding, ", quote(encoding));
    }
    if (gids.size() != count) fail("has ", gids.size(), " cells where ", count, " belong");
    return gids;
}

// Applies whatever a cell cannot express.
TilePointer layerTile(Session& session, const MapGrid& map, const TileSource& source,
                      const TilePointer& tile, Gid turned, Rgba tint) {
    const bool fitsGrid = source.node()["tilerendersize"].text() == "grid";
    if (!fitsGrid && turned.bits == 0 && tint.argb() == kWhite.argb()) return tile;

    const Size size = fitsGrid ? map.grid.cell : tile->size();
    Warp warp = source.fit(*tile, size.width, size.height);
    // It turns about its middle, where the offset has put that.
    const Warp::Position middle = warp.apply(tile->size().width / 2.0, tile->size().height / 2.0);
    warp.degrees = turned.hexagonalDegrees();
    const Warp::Position back = Warp{1, 1, 0, 0, -warp.degrees}.apply(middle.x, middle.y);
    warp.shiftX += back.x - middle.x;
    warp.shiftY += back.y - middle.y;
    auto result =
        std::make_shared<SourceTile>(restyled(session, *tile, turned.mirrors(), warp, tint));
    result->offset.y += result->size().height - size.height;
    return result;
}

// Daub paints right and down. Another order shows only where tiles overlap, and there each tile
// loses the pixels that Tiled would cover with a neighbour, and Daub would not.
class OrderKeeper {
public:
    OrderKeeper(Session& session, const MapGrid& map, SourceLayer& layer)
        : session_(session),
          map_(map),
          layer_(layer),
          goesLeft_(startsWith(map.renderOrder, "left")),
          goesUp_(map.renderOrder.find("up") != std::string::npos) {}

    void apply() {
        if (map_.grid.kind != Grid::Kind::Rows || (!goesLeft_ && !goesUp_)) return;
        Rect reach;
        for (const SourceCell cell : layer_.cells) reach = reach.united(boxOf(cell));
        const Size cell = map_.grid.cell;
        range_.height = (reach.height - 1) / cell.height;
        range_.width = toPixel(std::floor(
            (reach.width - 1 + 1.0 * range_.height * std::abs(map_.grid.extra)) / cell.width));
        if (range_ == Size{}) return;

        // An index in `tiles`, by a cell and its covers.
        std::map<std::vector<Cover>, std::size_t> known;
        std::vector<SourceCell> cells = layer_.cells;
        for (int i = 0; i < area(layer_.size); ++i) {
            const std::vector<Cover> covers =
                coversOf({i % layer_.size.width, i / layer_.size.width});
            if (covers.size() <= 1) continue;
            std::size_t& number = known[covers];
            if (number == 0) {
                layer_.tiles.push_back(trimmed(covers));
                number = layer_.tiles.size();
            }
            cells[i] = SourceCell::of(number);
        }
        layer_.cells = std::move(cells);
    }

private:
    struct Cover {
        SourceCell cell;
        Point position;  ///< from the top left corner of the tile that it covers

        auto key() const { return std::tuple(+cell.tile, +cell.flip, position.x, position.y); }
        bool operator<(const Cover& other) const { return key() < other.key(); }
    };

    const SourceTile& tileIn(SourceCell cell) const { return *layer_.tiles[cell.tile - 1]; }
    Rect boxOf(SourceCell cell) const {
        return cell.tile == 0 ? Rect() : tileIn(cell).reach(static_cast<Flip>(cell.flip));
    }

    // The cell itself comes first.
    std::vector<Cover> coversOf(Point place) const {
        std::vector<Cover> covers = {{layer_.at(place.x, place.y), {}}};
        if (covers[0].cell.tile == 0) return covers;
        const Rect own = boxOf(covers[0].cell).moved(map_.cornerOf(place));
        const Rect around = Rect{0, 0, layer_.size.width, layer_.size.height}.intersection(
            {place.x - range_.width, place.y - range_.height, 2 * range_.width + 1,
             range_.height + 1});
        session_.spendCells(area(around.size()) / 8);
        for (int row = goesUp_ ? around.y : place.y; row <= place.y; ++row) {
            const int end = row < place.y ? around.right() : goesLeft_ ? place.x : 0;
            for (int column = around.x; column < end; ++column) {
                const SourceCell cell = layer_.at(column, row);
                const Rect box = boxOf(cell).moved(map_.cornerOf({column, row}));
                if (box.intersects(own)) covers.push_back({cell, box.origin() - own.origin()});
            }
        }
        return covers;
    }

    TilePointer trimmed(const std::vector<Cover>& covers) const {
        const SourceTile& whole = tileIn(covers[0].cell);
        Picture mask(session_, boxOf(covers[0].cell).size());
        for (auto cover = covers.begin() + 1; cover != covers.end(); ++cover) {
            const SourceTile& tile = tileIn(cover->cell);
            mask.draw(
                flipped(session_, tile.frames[0].picture, static_cast<Flip>(cover->cell.flip)),
                cover->position);
            if (tile.frames.size() > 1) {
                session_.note(
                    "in its render order, an animated tile hides what its first frame does");
            }
        }
        SourceTile result =
            restyled(session_, whole, static_cast<Flip>(covers[0].cell.flip), {}, kWhite);
        result.offset = whole.offset;
        for (Frame& frame : result.frames) {
            for (std::size_t i = 0; i < mask.pixels.size(); ++i) {
                if (mask.pixels[i].isSolid()) frame.picture.pixels[i] = {};
            }
        }
        return std::make_shared<SourceTile>(std::move(result));
    }

    Session& session_;
    const MapGrid& map_;
    SourceLayer& layer_;
    bool goesLeft_;
    bool goesUp_;
    Size range_;  ///< how many columns and rows apart two tiles can overlap
};

}  // namespace

std::vector<Chunk> readChunks(Session& session, const Node& layer, bool isInfinite) {
    const bool isXml = layer.kind == Node::Kind::Element;
    const Node& holder = isXml ? layer.need("data") : layer;
    std::vector<Chunk> chunks;
    const auto add = [&](const Node& box, const Node& data) {
        const auto side = [&](const char* key) {
            return static_cast<int>(box.need(key).whole(0, Cells::kMaxSide));
        };
        const Rect place = {box["x"].integer(), box["y"].integer(), side("width"), side("height")};
        session.spendCells(area(place.size()));
        chunks.push_back(
            {place, decodeCells(holder, data, static_cast<std::size_t>(area(place.size())))});
    };
    for (const Node* chunk : holder.list("chunks", "chunk")) {
        add(*chunk, isXml ? *chunk : chunk->need("data"));
    }
    if (chunks.empty() && !isInfinite) add(layer, layer.need("data"));
    // An infinite map's layer that has no chunks is empty, unless it has cells of its own.
    const Node& data = layer["data"];
    const bool hasCells =
        data.value.find_first_not_of(" \t\r\n") != std::string::npos || data["tile"];
    if (chunks.empty() && hasCells) add(layer, data);
    return chunks;
}

void fillLayer(Session& session, const MapGrid& map, const TileSources& sources,
               const std::vector<Chunk>& chunks, const Style& style, Rect cells,
               SourceLayer& layer) {
    for (const Chunk& chunk : chunks) {
        if (!map.isInfinite) cells = cells.united(chunk.place);
    }
    layer.grid = map.grid;
    layer.firstCell = map.cornerOf(cells.origin()) + style.offset();
    layer.resize(session, cells.size());

    std::unordered_map<std::uint32_t, std::size_t> numbers;
    std::vector<TileSource*> used;
    const auto addTile = [&](Gid gid, Gid turned) {
        const auto [source, tile] = sources.find(gid);
        layer.tiles.push_back(layerTile(session, map, *source, tile, turned, style.tint));
        if (std::find(used.begin(), used.end(), source) == used.end()) used.push_back(source);
        return layer.tiles.size();
    };
    for (const Chunk& chunk : chunks) {
        chunk.forEachTile([&](int column, int row, Gid gid) {
            const bool isTurned = map.isHexagonal && gid.hexagonalDegrees() != 0;
            std::size_t& number = numbers[isTurned ? gid.bits : gid.id()];
            if (number == 0) number = addTile(gid, isTurned ? gid : Gid());
            layer.at(column - cells.x, row - cells.y) =
                SourceCell::of(number, isTurned ? Flip::None : gid.flip());
        });
    }
    OrderKeeper(session, map, layer).apply();

    // A game may place a tile that the map does not, if it can ask for it by class.
    std::set<std::string> classes;
    for (const TilePointer& tile : layer.tiles) classes.insert(tile->info.type);
    for (TileSource* source : used) {
        for (const auto& [name, id] : source->classes()) {
            if (!classes.insert(name).second) continue;
            layer.tiles.push_back(
                layerTile(session, map, *source, source->tile(id), {}, style.tint));
        }
    }
}

}  // namespace daub::convert::tiled

#include "source.h"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace daub::convert {
namespace {

// A stamp as one cell sees it. Cells that see the same share a tile.
struct Piece {
    const Stamp* stamp;
    Point position;
    bool isHome;

    auto key() const {
        return std::tuple(stamp->tile.get(), stamp->flip, stamp->opacity, position.x, position.y,
                          isHome);
    }
    bool operator<(const Piece& other) const { return key() < other.key(); }
};

TilePointer compose(Session& session, Size cell, const std::vector<Piece>& pieces) {
    Picture picture(session, cell);
    SourceTileInfo info;
    for (const auto& [stamp, position, isHome] : pieces) {
        picture.draw(flipped(session, stamp->tile->frames[0].picture, stamp->flip), position,
                     stamp->opacity);
        if (isHome) inherit(session, info.properties, stamp->tile->info.properties);
    }
    return tileOf(std::move(picture), pieces.front().stamp->tile->family, std::move(info));
}

// Each cell that a stamp touches, with that stamp, in the order of cells and then of stamps.
std::vector<std::pair<int, const Stamp*>> touches(Session& session, const SourceLayer& layer,
                                                  const std::vector<Stamp>& stamps) {
    const Size cell = layer.grid.cell;
    const Rect whole = {0, 0, toPixel(1.0 * cell.width * layer.size.width),
                        toPixel(1.0 * cell.height * layer.size.height)};
    std::vector<std::pair<int, const Stamp*>> found;
    for (const Stamp& stamp : stamps) {
        const Size size = flippedSize(stamp.tile->size(), stamp.flip);
        const Rect part =
            whole.intersection({stamp.position.x, stamp.position.y, size.width, size.height});
        for (int row = part.y / cell.height; row * cell.height < part.bottom(); ++row) {
            for (int column = part.x / cell.width; column * cell.width < part.right(); ++column) {
                session.spendCells(1);
                found.emplace_back(row * layer.size.width + column, &stamp);
            }
        }
    }
    std::sort(found.begin(), found.end());
    return found;
}

}  // namespace

void SourceLayer::resize(Session& session, Size cellCount) {
    if (std::min(cellCount.width, cellCount.height) < 0 ||
        std::max(cellCount.width, cellCount.height) > Cells::kMaxSide) {
        fail(cellCount, " cells are past the limit of ", Cells::kMaxSide, " a side");
    }
    if (std::min(grid.cell.width, grid.cell.height) <= 0 ||
        std::max(grid.cell.width, grid.cell.height) > kMaxSide) {
        fail("a cell of ", grid.cell, " pixels is outside the limits of 1 to ", kMaxSide,
             " a side");
    }
    session.spendCells(area(cellCount));
    size = cellCount;
    cells.assign(static_cast<std::size_t>(area(size)), SourceCell::of(0));
}

void inherit(Session& session, SourceProperties& properties, const SourceProperties& defaults) {
    if (defaults.empty()) return;
    std::set<std::string> own;
    for (const SourceProperty& property : properties) own.insert(property.name);
    for (const SourceProperty& property : defaults) {
        const auto* text = std::get_if<std::string>(&property.value);
        const std::size_t bytes = property.name.size() + (text != nullptr ? text->size() : 0);
        session.spendCells(static_cast<std::int64_t>(8 + bytes / 8));
        if (own.count(property.name) == 0) properties.push_back(property);
    }
}

TilePointer tileOf(Picture picture, std::string family, SourceTileInfo info) {
    auto tile = std::make_shared<SourceTile>();
    tile->frames.push_back({std::move(picture)});
    tile->family = std::move(family);
    tile->info = std::move(info);
    return tile;
}

void setImage(Session& session, SourceLayer& layer, const Picture& picture) {
    // A picture too large for one tile is cut in equal parts.
    const auto parts = [](int side) { return (side + kMaxSide - 1) / kMaxSide; };
    const Size count = {parts(picture.size.width), parts(picture.size.height)};
    const Size cell = {(picture.size.width + count.width - 1) / count.width,
                       (picture.size.height + count.height - 1) / count.height};
    if (layer.wrap != Wrap::None && area(cell) * area(count) != area(picture.size)) {
        session.note("the image repeats with a gap, since it does not divide into equal tiles");
    }
    layer.grid = {Grid::Kind::Rows, cell};
    layer.resize(session, count);
    for (int row = 0; row < count.height; ++row) {
        for (int column = 0; column < count.width; ++column) {
            const Rect part = {column * cell.width, row * cell.height, cell.width, cell.height};
            layer.tiles.push_back(tileOf(cropped(session, picture, part)));
            layer.at(column, row) = SourceCell::of(layer.tiles.size());
        }
    }
}

void flatten(Session& session, SourceLayer& layer, const std::vector<Stamp>& stamps) {
    const Size cell = layer.grid.cell;
    const auto touched = touches(session, layer, stamps);
    std::map<std::vector<Piece>, SourceCell> known;
    std::vector<Piece> pieces;

    for (auto next = touched.begin(); next != touched.end();) {
        const int index = next->first;
        const Point place = {index % layer.size.width, index / layer.size.width};
        const Point corner = {place.x * cell.width, place.y * cell.height};
        for (pieces.clear(); next != touched.end() && next->first == index; ++next) {
            const Stamp* stamp = next->second;
            pieces.push_back({stamp, stamp->position - corner, stamp->home == place});
        }

        const auto [entry, isNew] = known.try_emplace(pieces, SourceCell::of(0));
        if (isNew) {
            const Stamp& first = *pieces[0].stamp;
            const bool isPlain = pieces.size() == 1 && pieces[0].position == Point{} &&
                                 first.opacity == 255 &&
                                 flippedSize(first.tile->size(), first.flip) == cell;
            layer.tiles.push_back(isPlain ? first.tile : compose(session, cell, pieces));
            entry->second = SourceCell::of(layer.tiles.size(), isPlain ? first.flip : Flip::None);
        }
        layer.at(place.x, place.y) = entry->second;
    }
}

}  // namespace daub::convert

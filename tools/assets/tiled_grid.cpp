// The geometry of Tiled's five orientations.
#include <cmath>

#include "tiled.h"

namespace daub::convert::tiled {

MapGrid::MapGrid(const Node& map) {
    const auto side = [&](const char* key, int least, int most) {
        return static_cast<int>(map.need(key).whole(least, most));
    };
    isInfinite = map["infinite"].flag();
    size = {side("width", 0, Cells::kMaxSide), side("height", 0, Cells::kMaxSide)};
    grid.cell = {side("tilewidth", 1, kMaxSide), side("tileheight", 1, kMaxSide)};
    renderOrder = map["renderorder"].text();
    const double width = grid.cell.width;
    const double height = grid.cell.height;

    const std::string& orientation = map.need("orientation").text();
    isHexagonal = orientation == "hexagonal";
    if (orientation == "isometric") {
        grid.kind = Grid::Kind::Diamonds;
        const int top = size.height * grid.cell.width / 2;
        space = {width / height / 2, -width / height / 2, 0.5, 0.5, {1.0 * top, 0}};
    } else if (orientation == "staggered" || isHexagonal) {
        // Tiled rounds these cells down to an even size.
        grid = {Grid::Kind::Hexagons, {grid.cell.width & ~1, grid.cell.height & ~1}};
        if (isHexagonal) grid.extra = static_cast<int>(map["hexsidelength"].whole(0, kMaxSide));
        grid.stagger = static_cast<Stagger>((map["staggeraxis"].text() == "x" ? 2 : 0) +
                                            (map["staggerindex"].text() == "even" ? 1 : 0));
    } else if (orientation == "oblique") {
        if (map["skewy"].integer() != 0) fail("Daub cannot draw a vertical skew; set Skew Y to 0");
        grid.extra = static_cast<int>(map["skewx"].whole(-kMaxSide, kMaxSide));
        space.xPerY = grid.extra / height;
    } else if (orientation != "orthogonal") {
        fail("has an unknown orientation, ", quote(orientation));
    }
}

// From one row or column of hexagons to the next, which overlaps it.
int MapGrid::hexagonPitch() const {
    const int side = hasStaggeredColumns() ? grid.cell.width : grid.cell.height;
    return (side - grid.extra) / 2 + grid.extra;
}

Point MapGrid::cornerOf(Point cell) const {
    const double width = grid.cell.width;
    const double height = grid.cell.height;
    Warp::Position corner = {cell.x * width, cell.y * height};
    if (grid.kind == Grid::Kind::Rows) {
        corner.x += 1.0 * grid.extra * (cell.y + 1);
    } else if (grid.kind == Grid::Kind::Diamonds) {
        corner = space.place(cell.x * height, cell.y * height);
        corner.x -= grid.cell.width >> 1;
    } else {
        const int along = hasStaggeredColumns() ? cell.x : cell.y;
        const double push = (along ^ static_cast<int>(grid.stagger)) % 2 != 0 ? 0.5 : 0;
        const double across = 1.0 * along * hexagonPitch();
        corner = hasStaggeredColumns() ? Warp::Position{across, corner.y + push * height}
                                       : Warp::Position{corner.x + push * width, across};
    }
    return {toPixel(corner.x), toPixel(corner.y)};
}

Rect MapGrid::boundsOf(const Rect& cells) const {
    const Size cell = grid.cell;
    Rect bounds;
    // The cells that reach furthest are among the two at each end of each side.
    for (const int column : {0, 1, cells.width - 2, cells.width - 1}) {
        for (const int row : {0, 1, cells.height - 2, cells.height - 1}) {
            const Point place = cells.origin() + Point{column, row};
            if (!cells.contains(place)) continue;
            const Point corner = cornerOf(place);
            bounds = bounds.united({corner.x, corner.y, cell.width, cell.height});
            if (grid.kind != Grid::Kind::Rows) continue;
            bounds = bounds.united({corner.x - grid.extra, corner.y, cell.width, cell.height});
        }
    }
    return bounds;
}

Rect MapGrid::frameOf(const Rect& cells, const Rect& tiles) const {
    const Size cell = grid.cell;
    const auto pixels = [](double count, int side) { return toPixel(std::trunc(count * side)); };
    if (grid.kind == Grid::Kind::Diamonds) {
        const double start = (cells.x + cells.y) / 2.0;
        const double side = (cells.width + cells.height) / 2.0;
        const Rect frame = {pixels(start, cell.width), pixels(start, cell.height),
                            pixels(side, cell.width), pixels(side, cell.height)};
        // That of an infinite map can lie to one side of the tiles.
        const bool holdsAll =
            tiles.isEmpty() || (tiles.x >= frame.x - 1 && tiles.right() <= frame.right() + 1);
        return holdsAll ? frame : Rect{boundsOf(cells).x, frame.y, frame.width, frame.height};
    }
    if (grid.kind == Grid::Kind::Rows) return boundsOf(cells);

    const int pitch = hexagonPitch();
    const int tip = pitch - grid.extra;
    if (hasStaggeredColumns()) {
        return {pixels(cells.x, pitch), pixels(cells.y, cell.height),
                pixels(cells.width, pitch) + tip,
                pixels(cells.height + (cells.width > 1 ? 0.5 : 0), cell.height)};
    }
    return {pixels(cells.x, cell.width), pixels(cells.y, pitch),
            pixels(cells.width + (cells.height > 1 ? 0.5 : 0), cell.width),
            pixels(cells.height, pitch) + tip};
}

}  // namespace daub::convert::tiled

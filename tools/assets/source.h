// What the readers make of the user's files: one model in full colour, whatever the editor.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "daub/graphics/clip.h"
#include "daub/level/level.h"
#include "picture.h"

namespace daub::convert {

struct SourceProperty {
    std::string name;
    std::variant<std::monostate, bool, int, float, std::string, std::uint32_t, Point> value;
};
using SourceProperties = std::vector<SourceProperty>;

struct SourceTile;
using TilePointer = std::shared_ptr<const SourceTile>;

/// See `MapObject`.
struct SourceObject {
    std::string name;
    std::string type;
    int id = 0;
    Point position;
    Rect bounds;
    int degrees = 0;
    MapObject::Shape shape = MapObject::Shape::Rectangle;
    bool isVisible = true;
    std::vector<Point> points;
    std::string text;
    SourceProperties properties;
    TilePointer art;
    Point artPosition;
};

struct Frame {
    Picture picture;
    int milliseconds = 0;
};

/// See `TileInfo`.
struct SourceTileInfo {
    std::string type;
    SourceProperties properties;
    std::vector<SourceObject> shapes;

    bool isEmpty() const { return type.empty() && properties.empty() && shapes.empty(); }
};

struct SourceTile {
    std::vector<Frame> frames;  ///< at least one, all of one size
    Point offset;               ///< from standing on the cell's bottom left corner
    std::string family;         ///< tiles of one family are worth sharing between layers
    SourceTileInfo info;

    Size size() const { return frames.front().picture.size; }
    /// The box that it covers, from the bottom left corner of its cell.
    Rect reach(Flip flip = Flip::None) const {
        const Size shown = flippedSize(size(), flip);
        return {offset.x, offset.y - shown.height, shown.width, shown.height};
    }
};

/// The arguments of a `Projection`.
struct Grid {
    enum class Kind { Rows, Diamonds, Hexagons };

    Kind kind = Kind::Rows;
    Size cell;
    int extra = 0;  ///< the skew of rows, or the side of hexagons
    Stagger stagger = Stagger::OddRows;
};

struct SourceCell {
    std::uint32_t tile : 29;  ///< from 1, into the layer's tiles; 0 is empty
    std::uint32_t flip : 3;

    static SourceCell of(std::size_t tile, Flip flip = Flip::None) {
        return {static_cast<std::uint32_t>(tile) & 0x1FFFFFFF,
                static_cast<std::uint32_t>(flip) & 7};
    }
};

struct SourceLayer {
    std::string name;
    std::string type;
    SourceProperties properties;
    bool isVisible = true;
    double opacity = 1;
    double parallaxX = 1;
    double parallaxY = 1;
    Point parallaxOrigin;

    Grid grid;
    Point firstCell;  ///< the top left corner of the box of cell (0, 0)
    Wrap wrap = Wrap::None;
    Size size;  ///< columns and rows
    std::vector<SourceCell> cells;
    std::vector<TilePointer> tiles;  ///< all are kept, used or not
    bool keepsNumbers = false;       ///< the numbers mean something, so duplicates stay

    std::vector<SourceObject> objects;

    /// Makes so many empty cells.
    void resize(Session& session, Size cellCount);
    SourceCell& at(int column, int row) {
        return cells[static_cast<std::size_t>(row * size.width + column)];
    }
};

struct SourceLevel {
    std::string name;
    std::string type;
    Rect bounds;
    Rect frame;  ///< what the editor would export as a picture
    Point worldPosition;
    std::optional<Rgba> background;
    SourceProperties properties;
    std::vector<SourceLayer> layers;
};

struct SourceClip {
    std::string name;
    std::vector<ClipStep> steps;
    Playback playback = Playback::Loop;
};

/// A named part of a picture.
struct Slice {
    std::string name;
    Rect bounds;
    std::optional<Rect> center;
    std::optional<Point> pivot;
};

struct SourceSprite {
    std::vector<Picture> frames;
    std::vector<SourceClip> clips;
    std::vector<Slice> slices;
    std::vector<Rgba> palette;  ///< of an indexed picture
    bool isSheet = false;
};

struct SourceGlyph {
    char32_t code = 0;
    int advance = 0;
    Rect box;  ///< from the pen and the top of the line
    std::vector<bool> ink;
};

struct SourceFont {
    std::vector<SourceGlyph> glyphs;  ///< in ascending order of code
    SourceGlyph fallback;
    int lineHeight = 0;
};

/// All that one input file gives.
struct SourceAsset {
    enum class Kind { Sprite, Font, Level, LevelSet, TileSet };

    Kind kind = Kind::Sprite;
    std::string path;
    std::string name;
    SourceSprite sprite;
    SourceFont font;
    std::vector<SourceLevel> levels;  ///< a tile set is one level with one layer
    std::vector<Rgba> palette;        ///< of its first indexed picture
    std::optional<int> bank;          ///< from which that palette keeps its order
};

/// Adds those of `defaults` whose names `properties` lacks.
void inherit(Session& session, SourceProperties& properties, const SourceProperties& defaults);

TilePointer tileOf(Picture picture, std::string family = {}, SourceTileInfo info = {});

/// Makes a picture the layer's content.
void setImage(Session& session, SourceLayer& layer, const Picture& picture);

/// A tile at any position.
struct Stamp {
    TilePointer tile;
    Flip flip = Flip::None;
    Point position;  ///< of its top left corner, from that of the first cell
    int opacity = 255;
    Point home;  ///< the cell that takes its properties
};

/// Fills an empty, square-on layer with tiles that show the stamps, which may overlap, back to
/// front.
void flatten(Session& session, SourceLayer& layer, const std::vector<Stamp>& stamps);

}  // namespace daub::convert

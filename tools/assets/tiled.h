// The parts of the Tiled reader. Each reads XML and JSON alike, from a `Node`.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <tuple>

#include "readers.h"

namespace daub::convert::tiled {

/// A global tile id: a tile of any of a map's tile sets, with flags in its top four bits.
struct Gid {
    std::uint32_t bits = 0;

    static Gid of(const Node& node) {
        return {static_cast<std::uint32_t>(node.whole(0, 0xFFFFFFFF))};
    }
    std::uint32_t id() const { return bits & 0x0FFFFFFF; }
    Flip mirrors() const { return static_cast<Flip>((bits >> 31) | (bits >> 29 & 2)); }
    Flip flip() const { return mirrors() | static_cast<Flip>(bits >> 27 & 4); }
    /// On a hexagonal map the last two flags turn the tile instead.
    int hexagonalDegrees() const {
        return static_cast<int>((bits >> 29 & 1) * 60 + (bits >> 28 & 1) * 120);
    }
};

/// Members of a class are named `outer.inner`.
SourceProperties readProperties(Session& session, const Node& owner);
/// `class` and `type` are two versions' names for one thing.
const std::string& classOf(const Node& node);

/// The fields of an object, or else those of its template.
struct ObjectFields {
    const Node& own;
    const Node& inherited;

    const Node& operator[](std::string_view key) const {
        return own[key] ? own[key] : inherited[key];
    }
};

/// From an object's coordinates to the world's pixels.
struct ObjectSpace {
    double xPerX = 1;
    double xPerY = 0;
    double yPerX = 0;
    double yPerY = 1;
    Warp::Position origin = {0, 0};

    Warp::Position direction(double x, double y) const {
        return {x * xPerX + y * xPerY, x * yPerX + y * yPerY};
    }
    Warp::Position place(double x, double y) const {
        return {origin.x + direction(x, y).x, origin.y + direction(x, y).y};
    }
};

/// All but what a tile gives it.
SourceObject readObject(Session& session, const ObjectFields& fields, const ObjectSpace& space);

/// The picture of a tile set, tile or image layer, with its colour key applied, if it has one.
/// `part` may have an x, y, width and height to cut from it.
std::optional<Picture> readImage(Session& session, PictureFiles& files, const Node& owner,
                                 const std::string& path, const Node& part = {});

/// Cuts its tiles as they are asked for.
class TileSource {
public:
    /// `path` is the file that `node` is in.
    TileSource(Session& session, PictureFiles& files, Node node, std::string path);

    const Node& node() const { return node_; }
    const std::string& name() const { return node_["name"].text(); }
    /// One past the highest id.
    std::uint32_t endId() const;
    bool has(std::uint32_t id) const;
    TilePointer tile(std::uint32_t id);
    /// The first tile of each class, in a set whose tiles are all one size.
    const std::map<std::string, std::uint32_t>& classes() const { return classes_; }
    /// The columns of its one picture; 0 for a collection of pictures.
    int columns() const { return atlas_ ? grid_.fit(atlas_->size).width : 0; }

    /// The warp that shows a tile at another size, with its top left corner at the origin.
    Warp fit(const SourceTile& tile, double width, double height) const;

private:
    const Node& detailsOf(std::uint32_t id) const;
    Picture pictureOf(std::uint32_t id);
    void addAnimation(SourceTile& tile, const Node& animation);

    Session& session_;
    PictureFiles& files_;
    Node node_;
    std::string path_;
    std::string family_;
    std::optional<Picture> atlas_;
    FrameGrid grid_;
    std::map<std::uint32_t, Node> details_;
    std::map<std::string, std::uint32_t> classes_;
    std::map<std::uint32_t, TilePointer> tiles_;
};

/// The tile sets of a map or a template, by their first gids.
class TileSources {
public:
    void add(std::uint32_t firstGid, std::shared_ptr<TileSource> source) {
        sources_[firstGid] = std::move(source);
    }
    std::pair<TileSource*, TilePointer> find(Gid gid) const;

    auto begin() const { return sources_.begin(); }
    auto end() const { return sources_.end(); }

private:
    std::map<std::uint32_t, std::shared_ptr<TileSource>> sources_;
};

/// Opens each file that a map refers to once.
class Library {
public:
    explicit Library(Session& session) : session_(session), pictures_(session) {}

    PictureFiles& pictures() { return pictures_; }
    /// Adds a tile set that is embedded in, or named by, the file `from`.
    void addSource(TileSources& sources, const Node& reference, const std::string& from);
    /// From the root of a tile set's own file.
    std::shared_ptr<TileSource> openSource(const Node& root, const std::string& path);

private:
    Session& session_;
    PictureFiles pictures_;
    std::map<std::string, std::shared_ptr<TileSource>> sources_;
};

/// The tile flipped, warped and tinted. Its offset is the top left corner of what it covers.
SourceTile restyled(Session& session, const SourceTile& tile, Flip flip, const Warp& warp,
                    Rgba tint);

/// Where a map's cells and objects lie.
class MapGrid {
public:
    MapGrid() = default;
    explicit MapGrid(const Node& map);

    /// The top left corner of a cell's box.
    Point cornerOf(Point cell) const;
    Rect boundsOf(const Rect& cells) const;
    /// The bounds, but for the odd pixel and the empty half cell in which Tiled's export differs.
    /// It is sure to be as wide as `tiles`.
    Rect frameOf(const Rect& cells, const Rect& tiles) const;

    Size size;
    Grid grid;
    ObjectSpace space;
    bool isInfinite = false;
    bool isHexagonal = false;
    std::string renderOrder;

private:
    bool hasStaggeredColumns() const { return grid.stagger >= Stagger::OddColumns; }
    int hexagonPitch() const;
};

/// What a layer has from its groups, and adds to.
struct Style {
    double offsetX = 0;
    double offsetY = 0;
    double parallaxX = 1;
    double parallaxY = 1;
    double opacity = 1;
    bool isVisible = true;
    Rgba tint = kWhite;
    SourceProperties properties;

    Point offset() const { return {toPixel(offsetX), toPixel(offsetY)}; }
};

/// The cells of a layer, or a part of them.
struct Chunk {
    Rect place;
    std::vector<std::uint32_t> gids;

    template <class Visit>
    void forEachTile(Visit visit) const {
        for (int i = 0; i < static_cast<int>(gids.size()); ++i) {
            const Gid gid = {gids[i]};
            if (gid.id() != 0) visit(place.x + i % place.width, place.y + i / place.width, gid);
        }
    }
};

std::vector<Chunk> readChunks(Session& session, const Node& layer, bool isInfinite);

/// Gives `layer` the tiles of the chunks. `cells` is the part of the map that it is to cover.
void fillLayer(Session& session, const MapGrid& map, const TileSources& sources,
               const std::vector<Chunk>& chunks, const Style& style, Rect cells,
               SourceLayer& layer);

/// Reads the objects of one map, with their templates and tiles.
class ObjectReader {
public:
    ObjectReader(Session& session, Library& library, const MapGrid& map, const TileSources& sources,
                 const std::string& path)
        : session_(session), library_(library), map_(map), sources_(sources), path_(path) {}

    /// In the order in which Tiled draws them.
    std::vector<SourceObject> readLayer(const Node& node, const Style& style);
    /// From the root of a template's own file.
    SourceObject readTemplate(const Node& root) {
        return place({}, parseTemplate(root, path_), {});
    }

private:
    struct Template {
        Node object;
        TileSources sources;
    };
    using ArtKey = std::tuple<const SourceTile*, Flip, double, double, double, std::uint32_t>;

    Template parseTemplate(const Node& root, const std::string& path);
    const Template& templateOf(const Node& object);
    SourceObject place(const Node& node, const Template& base, const Style& style);

    Session& session_;
    Library& library_;
    const MapGrid& map_;
    const TileSources& sources_;
    const std::string& path_;
    std::map<std::string, Template> templates_;
    std::map<ArtKey, TilePointer> arts_;
};

}  // namespace daub::convert::tiled

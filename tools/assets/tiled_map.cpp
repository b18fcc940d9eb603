// Tiled's maps: the tree of layers, and the tile sets and templates that are given alone.
#include <algorithm>
#include <cmath>
#include <utility>

#include "tiled.h"

namespace daub::convert {
namespace tiled {
namespace {

// Tiled frames an infinite map by the blocks of this many cells that hold a tile.
constexpr int kBlockSide = 16;

class MapReader {
public:
    MapReader(Session& session, const std::string& path)
        : session_(session),
          path_(path),
          library_(session),
          objects_(session, library_, map_, sources_, path) {}

    SourceAsset read(const Node& root) {
        SourceAsset asset;
        asset.kind = SourceAsset::Kind::Level;
        const std::string& kind = root.kind == Node::Kind::Element ? root.key : root["type"].text();
        if (kind == "template") {
            readLoneTemplate(root);
        } else if (kind == "tileset" || (kind != "map" && !root["layers"])) {
            asset.kind = SourceAsset::Kind::TileSet;
            readLoneTileSet(root);
        } else {
            readMap(root);
        }
        asset.levels.push_back(std::move(level_));
        asset.palette = library_.pictures().palette();
        return asset;
    }

private:
    struct TileLayer {
        std::size_t index;
        Style style;
        std::vector<Chunk> chunks;
    };

    void readMap(const Node& map) {
        map_ = MapGrid(map);
        level_.type = map["class"].text();
        level_.properties = readProperties(session_, map);
        if (const std::string& color = map["backgroundcolor"].text(); !color.empty()) {
            level_.background = parseColor(color);
        }
        parallaxOrigin_ = {toPixel(map["parallaxoriginx"].real()),
                           toPixel(map["parallaxoriginy"].real())};
        for (const Node* set : map.list("tilesets", "tileset")) {
            library_.addSource(sources_, *set, path_);
        }
        for (const auto& [first, source] : sources_) {
            for (SourceProperty& property : readProperties(session_, source->node())) {
                property.name = cat(source->name(), ".", property.name);
                level_.properties.push_back(std::move(property));
            }
        }
        if (map.kind == Node::Kind::Object) map.need("layers");
        readLayers(map, {});

        const Rect cells =
            map_.isInfinite ? usedBlocks() : Rect{0, 0, map_.size.width, map_.size.height};
        level_.bounds = map_.boundsOf(cells);
        const Rect frame = map_.frameOf(cells, usedPixels());
        level_.frame = {frame.x - margins_.left, frame.y - margins_.top,
                        frame.width + margins_.left + margins_.right,
                        frame.height + margins_.top + margins_.bottom};
        for (TileLayer& pending : tileLayers_) {
            SourceLayer& layer = level_.layers[pending.index];
            session_.within("layer " + quote(layer.name), [&] {
                fillLayer(session_, map_, sources_, pending.chunks, pending.style, cells, layer);
            });
        }
    }

    template <class Visit>
    void forEachTile(Visit visit) const {
        for (const TileLayer& layer : tileLayers_) {
            for (const Chunk& chunk : layer.chunks) chunk.forEachTile(visit);
        }
    }

    Rect usedBlocks() const {
        Rect used;
        forEachTile([&](int column, int row, Gid /*gid*/) {
            used = used.united({column & -kBlockSide, row & -kBlockSide, kBlockSide, kBlockSide});
        });
        return used.isEmpty() ? Rect{0, 0, 1, 1} : used;
    }

    Rect usedPixels() const {
        Rect used;
        forEachTile([&](int column, int row, Gid /*gid*/) {
            const Point corner = map_.cornerOf({column, row});
            used = used.united({corner.x, corner.y, map_.grid.cell.width, map_.grid.cell.height});
        });
        return used;
    }

    Style styleOf(const Node& node, const Style& group) {
        Style style = {group.offsetX + node["offsetx"].real(),
                       group.offsetY + node["offsety"].real(),
                       group.parallaxX * node["parallaxx"].real(1),
                       group.parallaxY * node["parallaxy"].real(1),
                       group.opacity * std::clamp(node["opacity"].real(1), 0.0, 1.0),
                       node["visible"].flag(true) && group.isVisible,
                       group.tint,
                       readProperties(session_, node)};
        const std::string& tint = node["tintcolor"].text();
        if (!tint.empty() && tint[0] != '#') {
            session_.note(cat("tint ", quote(tint), " has no '#', so it is ignored, as in Tiled"));
        } else if (!tint.empty()) {
            Rgba color = parseColor(tint);
            style.opacity *= std::exchange(color.a, 255) / 255.0;
            style.tint = multiply(style.tint, color);
        }
        if (const std::string& mode = node["mode"].text(); !mode.empty() && mode != "normal") {
            session_.note(cat("Daub has no blend modes, so ", quote(mode), " is drawn as normal"));
        }
        inherit(session_, style.properties, group.properties);
        return style;
    }

    void readLayers(const Node& parent, const Style& group) {
        const bool isXml = parent.kind == Node::Kind::Element;
        for (const Node& node : isXml ? parent.children : parent["layers"].children) {
            const std::string& kind = isXml ? node.key : node.need("type").text();
            const bool isTiles = kind == "layer" || kind == "tilelayer";
            if (!isTiles && kind != "group" && kind != "objectgroup" && kind != "imagelayer") {
                if (isXml) continue;
                fail("has a layer of unknown type ", quote(kind));
            }
            session_.within("layer " + quote(node["name"].text()), [&] {
                Style style = styleOf(node, group);
                if (kind == "group") return readLayers(node, style);
                if (kind == "imagelayer" && !node["offsetx"] && !node["offsety"]) {
                    style.offsetX += node["x"].real();  // before Tiled 0.15
                    style.offsetY += node["y"].real();
                }
                SourceLayer& layer = addLayer(node, style);
                if (isTiles) {
                    tileLayers_.push_back({level_.layers.size() - 1, style,
                                           readChunks(session_, node, map_.isInfinite)});
                }
                if (kind == "objectgroup") layer.objects = objects_.readLayer(node, style);
                if (kind == "imagelayer") readImageLayer(layer, node, style);
            });
        }
    }

    SourceLayer& addLayer(const Node& node, const Style& style) {
        session_.spendCells(64);
        margins_ = {std::max(margins_.left, toPixel(std::ceil(-style.offsetX))),
                    std::max(margins_.top, toPixel(std::ceil(-style.offsetY))),
                    std::max(margins_.right, toPixel(std::ceil(style.offsetX))),
                    std::max(margins_.bottom, toPixel(std::ceil(style.offsetY)))};
        SourceLayer& layer = level_.layers.emplace_back();
        layer.name = node["name"].text();
        layer.type = node["class"].text();
        layer.properties = style.properties;
        layer.isVisible = style.isVisible;
        layer.opacity = style.opacity;
        layer.parallaxX = style.parallaxX;
        layer.parallaxY = style.parallaxY;
        layer.parallaxOrigin = parallaxOrigin_;
        return layer;
    }

    void readImageLayer(SourceLayer& layer, const Node& node, const Style& style) {
        std::optional<Picture> picture = readImage(session_, library_.pictures(), node, path_);
        if (!picture) return;
        for (Rgba& pixel : picture->pixels) pixel = multiply(pixel, style.tint);
        layer.firstCell = style.offset();
        layer.wrap =
            static_cast<Wrap>((node["repeatx"].flag() ? 1 : 0) | (node["repeaty"].flag() ? 2 : 0));
        setImage(session_, layer, *picture);
    }

    void readLoneTemplate(const Node& root) {
        SourceLayer& layer = level_.layers.emplace_back();
        layer.name = "objects";
        const SourceObject& object = layer.objects.emplace_back(objects_.readTemplate(root));
        level_.bounds = object.bounds;
        level_.frame = object.bounds.united({object.bounds.x, object.bounds.y, 1, 1});
    }

    // Every tile keeps its id, and is laid out as in the editor.
    void readLoneTileSet(const Node& root) {
        const std::shared_ptr<TileSource> source = library_.openSource(root, path_);
        if (source->endId() > UINT16_MAX) fail("has tiles past the limit of ", UINT16_MAX);
        const auto count = static_cast<int>(source->endId());
        const TilePointer blank = tileOf(Picture(session_, {1, 1}));
        SourceLayer& layer = level_.layers.emplace_back();
        layer.keepsNumbers = true;
        layer.grid.cell = {1, 1};
        for (int id = 0; id < count; ++id) {
            layer.tiles.push_back(source->has(id) ? source->tile(id) : blank);
            const Size size = layer.tiles.back()->size();
            layer.grid.cell = {std::max(layer.grid.cell.width, size.width),
                               std::max(layer.grid.cell.height, size.height)};
        }
        const int columns =
            source->columns() > 0 ? source->columns() : std::clamp(count, 1, kBlockSide);
        layer.resize(session_, {columns, std::max((count + columns - 1) / columns, 1)});
        for (int id = 0; id < count; ++id) layer.cells[id] = SourceCell::of(id + 1);
        const Point offset = count > 0 ? layer.tiles.back()->offset : Point();
        level_.frame = {offset.x, offset.y, columns * layer.grid.cell.width,
                        layer.size.height * layer.grid.cell.height};
    }

    Session& session_;
    const std::string& path_;
    Library library_;
    MapGrid map_;
    TileSources sources_;
    ObjectReader objects_;
    SourceLevel level_;
    Point parallaxOrigin_;
    detail::Box margins_;  ///< how far the layers' offsets reach on each side
    std::vector<TileLayer> tileLayers_;
};

}  // namespace
}  // namespace tiled

bool isTiled(const Node& root) {
    if (root.kind == Node::Kind::Element) {
        return root.key == "map" || root.key == "tileset" || root.key == "template";
    }
    return root["tilewidth"] || root["type"].value == "map" || root["type"].value == "template";
}

SourceAsset readTiled(Session& session, const Node& root, const std::string& path) {
    return tiled::MapReader(session, path).read(root);
}

}  // namespace daub::convert

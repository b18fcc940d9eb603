// LDtk projects. The editor saves what its rules produce, so they are never run here.
#include <algorithm>
#include <cmath>
#include <tuple>

#include "encodings.h"
#include "readers.h"

namespace daub::convert {
namespace {

Point pointOf(const Node& pair) {
    return {toPixel(pair.item(0).real()), toPixel(pair.item(1).real())};
}

std::map<int, const Node*> byUid(const Node& definitions) {
    std::map<int, const Node*> found;
    for (const Node& definition : definitions.children) {
        found[definition["uid"].integer()] = &definition;
    }
    return found;
}

const Node& definitionOf(const std::map<int, const Node*>& definitions, const Node& uid) {
    const auto found = definitions.find(uid.integer(-1));
    if (found == definitions.end()) fail("definition ", uid.integer(-1), " is missing");
    return *found->second;
}

class LdtkReader {
public:
    LdtkReader(Session& session, const Node& project, const std::string& path)
        : session_(session),
          files_(session),
          project_(project),
          path_(path),
          layerDefinitions_(byUid(project.need("defs")["layers"])),
          tileSets_(byUid(project["defs"]["tilesets"])) {
        for (const auto& [uid, set] : tileSets_) readTileInfos(uid, *set);
    }

    SourceAsset readAll() {
        std::vector<const Node*> levels = project_.list("levels");
        for (const Node* world : project_.list("worlds")) {
            for (const Node* level : world->list("levels")) levels.push_back(level);
        }
        if (levels.empty()) fail("has no levels");
        for (const Node* level : levels) {
            session_.within("level " + quote((*level)["identifier"].text()),
                            [&] { openLevel(*level); });
        }
        return finish(SourceAsset::Kind::LevelSet);
    }

    SourceAsset readOne(const Node& level) {
        readLevel(level);
        return finish(SourceAsset::Kind::Level);
    }

private:
    SourceAsset finish(SourceAsset::Kind kind) {
        SourceAsset asset;
        asset.kind = kind;
        asset.levels = std::move(levels_);
        asset.palette = files_.palette();
        return asset;
    }

    void readTileInfos(int uid, const Node& set) {
        for (const Node* tag : set.list("enumTags")) {
            const SourceProperties mark = {{tag->need("enumValueId").text(), true}};
            for (const Node* id : tag->list("tileIds")) {
                inherit(session_, tileInfos_[{uid, id->integer()}].properties, mark);
            }
        }
        for (const Node* entry : set.list("customData")) {
            tileInfos_[{uid, entry->need("tileId").integer()}].properties.push_back(
                {"data", (*entry)["data"].text()});
        }
    }

    void openLevel(const Node& level) {
        if (level["layerInstances"] || !level["externalRelPath"]) return readLevel(level);
        const std::string path = resolve(path_, level["externalRelPath"].text());
        session_.within(path, [&] {
            const Node external = readDocument(session_, path);
            if (!external["layerInstances"]) {
                fail("is not a level with layers: the references form a cycle or lead nowhere");
            }
            readLevel(external);
        });
    }

    void readLevel(const Node& node) {
        SourceLevel& level = levels_.emplace_back();
        level.name = node.need("identifier").text();
        const auto side = [&](const char* key) {
            return static_cast<int>(node.need(key).whole(1, Limits::kCoordinate));
        };
        level.frame = level.bounds = {0, 0, side("pxWid"), side("pxHei")};
        level.worldPosition = {node["worldX"].integer(), node["worldY"].integer()};
        if (node["__bgColor"]) level.background = parseColor(node["__bgColor"].text());
        level.properties = readFields(node);
        if (!node["bgRelPath"].text().empty() && node["__bgPos"]) readBackground(level, node);

        node.need("layerInstances");
        const std::vector<const Node*> layers = node.list("layerInstances");
        std::for_each(layers.rbegin(), layers.rend(), [&](const Node* layer) {
            session_.within("layer " + quote((*layer)["__identifier"].text()),
                            [&] { readLayer(level, *layer); });
        });
    }

    void readBackground(SourceLevel& level, const Node& node) {
        const Picture& picture = files_.load(resolve(path_, node["bgRelPath"].text()));
        const Node& placing = node["__bgPos"];
        SourceLayer& layer = level.layers.emplace_back();
        layer.name = "background image";
        Picture shown(session_, level.bounds.size());
        if (node["bgPos"].text() == "Repeat") {
            const Size size = picture.size;
            const auto start = [](const Node& pivot, int whole, int piece) {
                return toPixel(pivot.real() * (whole - piece)) % piece - piece;
            };
            const Point first = {start(node["bgPivotX"], shown.size.width, size.width),
                                 start(node["bgPivotY"], shown.size.height, size.height)};
            for (int y = first.y; y < shown.size.height; y += size.height) {
                for (int x = first.x; x < shown.size.width; x += size.width) {
                    shown.draw(picture, {x, y});
                }
            }
        } else {
            const Node& crop = placing.need("cropRect");
            const Point corner = pointOf(placing.need("topLeftPx"));
            const Warp scale = {placing.need("scale").item(0).real(),
                                placing["scale"].item(1).real()};
            const Rect part = {pointOf(crop).x, pointOf(crop).y, toPixel(crop.item(2).real()),
                               toPixel(crop.item(3).real())};
            shown.draw(warped(session_, cropped(session_, picture, part), scale), corner);
        }
        setImage(session_, layer, shown);
    }

    void readLayer(SourceLevel& level, const Node& node) {
        const Node& definition = definitionOf(layerDefinitions_, node["layerDefUid"]);
        const int side = node.need("__gridSize").integer();
        SourceLayer layer;
        layer.name = node.need("__identifier").text();
        layer.isVisible = node["visible"].flag(true);
        layer.opacity = std::clamp(node["__opacity"].real(1), 0.0, 1.0);
        layer.parallaxX = 1 - definition["parallaxFactorX"].real();
        layer.parallaxY = 1 - definition["parallaxFactorY"].real();
        layer.parallaxOrigin = level.bounds.center();
        layer.firstCell = {node["__pxTotalOffsetX"].integer(), node["__pxTotalOffsetY"].integer()};
        layer.grid.cell = {side, side};
        if (layer.parallaxX != 1 && definition["parallaxScaling"].flag()) {
            session_.note("Daub does not scale a layer by its parallax");
        }

        const std::string& type = node.need("__type").text();
        if (type == "Entities") {
            for (const Node* entity : node.list("entityInstances")) {
                layer.objects.push_back(readEntity(*entity, layer.firstCell));
            }
            level.layers.push_back(std::move(layer));
            return;
        }
        if (type != "IntGrid" && type != "Tiles" && type != "AutoLayer") {
            fail("is of unknown type ", quote(type));
        }

        layer.resize(session_, {node.need("__cWid").integer(), node.need("__cHei").integer()});
        const std::vector<Stamp> stamps = readStamps(node, definition, side);
        if (type == "IntGrid") {
            const bool hasTiles = !stamps.empty() || node["__tilesetDefUid"];
            readValues(level.layers.emplace_back(layer), node, definition, hasTiles);
            if (!hasTiles) return;
            layer.name += " tiles";
        }
        flatten(session_, layer, stamps);
        level.layers.push_back(std::move(layer));
    }

    // A cell's tile is its value. As in the editor, the values show only where no tiles stand for
    // them.
    void readValues(SourceLayer& layer, const Node& node, const Node& definition, bool isHidden) {
        constexpr int kMostValue = 4095;
        layer.keepsNumbers = true;
        layer.isVisible = layer.isVisible && !isHidden;
        if (isHidden) layer.opacity = 1;
        const TilePointer blank = tileOf(Picture(session_, {1, 1}));
        const auto reach = [&](std::int64_t value) {
            if (value > kMostValue) fail("value ", value, " is past the limit of ", kMostValue);
            const auto count = static_cast<std::size_t>(value);
            if (count > layer.tiles.size()) layer.tiles.resize(count, blank);
            return count;
        };

        int position = 0;
        for (const Node* value : definition.list("intGridValues")) {
            const std::size_t number = reach((*value)["value"].whole(1, kMostValue, ++position));
            Picture picture = isHidden ? blank->frames[0].picture
                                       : Picture(session_, layer.grid.cell,
                                                 parseColor(value->need("color").text()));
            layer.tiles[number - 1] =
                tileOf(std::move(picture), {}, {(*value)["identifier"].text(), {}, {}});
        }
        if (node["intGridCsv"] || !node["intGrid"]) {
            const std::vector<std::uint32_t> values =
                node.need("intGridCsv").cells(layer.cells.size());
            for (std::size_t i = 0; i < values.size(); ++i) {
                layer.cells[i] = SourceCell::of(reach(values[i]));
            }
            return;
        }
        for (const Node* cell : node.list("intGrid")) {  // before LDtk 0.8
            const auto index =
                static_cast<std::size_t>(cell->need("coordId").whole(0, area(layer.size) - 1));
            layer.cells[index] = SourceCell::of(reach(cell->need("v").whole(-1, kMostValue) + 1));
        }
    }

    // Null for the editor's own icons.
    TilePointer cutTile(const Node& uid, const Rect& part) {
        const Node& set = definitionOf(tileSets_, uid);
        if (!set["relPath"]) {
            session_.note(cat("tile set ", quote(set["identifier"].text()),
                              " is not a file, so its pictures are left out"));
            return nullptr;
        }
        TilePointer& tile = tiles_[{uid.integer(), part.x, part.y, part.width, part.height}];
        if (tile) return tile;

        const std::string path = resolve(path_, set["relPath"].text());
        const Picture& atlas = files_.load(path);
        if (!atlas.rect().intersects(part)) {
            fail("a tile at ", part.x, ",", part.y, " is outside ", path);
        }
        const int padding = set["padding"].integer();
        const int pitch =
            std::max(set.need("tileGridSize").integer() + set["spacing"].integer(), 1);
        const std::int64_t columns =
            set["__cWid"].integer((atlas.size.width - 2 * padding + pitch - 1) / pitch);
        const auto info = tileInfos_.find(
            {uid.integer(), (part.y - padding) / pitch * columns + (part.x - padding) / pitch});
        return tile = tileOf(cropped(session_, atlas, part), identityOf(path),
                             info != tileInfos_.end() ? info->second : SourceTileInfo());
    }

    std::vector<Stamp> readStamps(const Node& node, const Node& definition, int cellSide) {
        std::vector<const Node*> placed = node.list("autoLayerTiles");
        for (const Node* tile : node.list("gridTiles")) placed.push_back(tile);
        std::vector<Stamp> stamps;
        if (placed.empty()) return stamps;

        const Node& uid = node.need("__tilesetDefUid");
        const int side = definitionOf(tileSets_, uid).need("tileGridSize").integer();
        const Point pivot = {toPixel(definition["tilePivotX"].real() * (cellSide - side)),
                             toPixel(definition["tilePivotY"].real() * (cellSide - side))};
        for (const Node* entry : placed) {
            const Point source = pointOf(entry->need("src"));
            const Point position = pointOf(entry->need("px"));
            const TilePointer tile = cutTile(uid, {source.x, source.y, side, side});
            if (!tile) continue;
            stamps.push_back(
                {tile,
                 static_cast<Flip>((*entry)["f"].whole(0, 3)),
                 position + pivot,
                 toPixel(255 * std::clamp((*entry)["a"].real(1), 0.0, 1.0)),
                 {(position.x + cellSide / 2) / cellSide, (position.y + cellSide / 2) / cellSide}});
        }
        return stamps;
    }

    SourceObject readEntity(const Node& node, Point offset) {
        SourceObject object;
        object.name = object.type = node.need("__identifier").text();
        object.id = node["iid"] ? idOf(node["iid"]) : 0;
        object.isVisible = false;
        object.position = pointOf(node.need("px")) + offset;
        const Size size = {node["width"].integer(), node["height"].integer()};
        Point corner = object.position;
        if (const Node& pivot = node["__pivot"]) {
            corner = corner - Point{toPixel(pivot.item(0).real() * size.width),
                                    toPixel(pivot.item(1).real() * size.height)};
        }
        object.bounds = {corner.x, corner.y, size.width, size.height};
        object.properties = readFields(node);
        for (const Node* tag : node.list("__tags")) {
            object.properties.push_back({tag->text(), true});
        }

        if (const Node& tile = node["__tile"]) {
            const Node& old = tile["srcRect"];  // before LDtk 1.0
            const auto field = [&](const char* key, std::size_t index) {
                return (old ? old.item(index) : tile.need(key)).integer();
            };
            object.art = cutTile(tile["tilesetUid"],
                                 {field("x", 0), field("y", 1), field("w", 2), field("h", 3)});
            object.artPosition = corner;
        }
        return object;
    }

    // Entities are numbered through the whole project, as each is first met or referred to.
    int idOf(const Node& iid) {
        return ids_.try_emplace(iid.text(), static_cast<int>(ids_.size()) + 1).first->second;
    }

    SourceProperties readFields(const Node& owner) {
        SourceProperties all;
        for (const Node* field : owner.list("fieldInstances")) {
            const std::string& name = field->need("__identifier").text();
            const std::string_view type = field->need("__type").text();
            session_.within("field " + quote(name), [&] {
                if (!startsWith(type, "Array<")) {
                    return addField(all, name, type, (*field)["__value"]);
                }
                for (const Node* item : field->list("__value")) {
                    addField(all, name, type.substr(6, type.size() - 7), *item);
                }
            });
        }
        return all;
    }

    void addField(SourceProperties& all, const std::string& name, std::string_view type,
                  const Node& value) {
        session_.spendCells(static_cast<std::int64_t>(8 + name.size() / 8));
        if (!value) {
            all.push_back({name, {}});
        } else if (type == "Point") {
            all.push_back({name, Point{value.need("cx").integer(), value.need("cy").integer()}});
        } else if (type == "EntityRef") {
            all.push_back({name, idOf(value.need("entityIid"))});
        } else if (type == "Tile") {
            for (const char* key : {"x", "y", "w", "h"}) {
                all.push_back({cat(name, ".", key), value.need(key).integer()});
            }
        } else {
            std::string lowered(type);
            if (!lowered.empty()) lowered[0] |= 0x20;
            all.push_back(typedProperty(name, lowered, value));
        }
    }

    Session& session_;
    PictureFiles files_;
    const Node& project_;
    const std::string& path_;
    std::map<int, const Node*> layerDefinitions_;
    std::map<int, const Node*> tileSets_;
    std::map<std::pair<int, std::int64_t>, SourceTileInfo> tileInfos_;  ///< by tile set and tile id
    std::map<std::tuple<int, int, int, int, int>, TilePointer> tiles_;
    std::map<std::string, int> ids_;
    std::vector<SourceLevel> levels_;
};

}  // namespace

bool isLdtk(const Node& root) {
    return root["defs"] || root["layerInstances"] || root["jsonVersion"];
}

SourceAsset readLdtk(Session& session, const Node& root, const std::string& path) {
    if (!root["layerInstances"]) return LdtkReader(session, root, path).readAll();
    // A separate level lies in a folder that is named after its project.
    const std::string projectPath = folderOf(identityOf(path)) + ".ldtk";
    const Node project = session.within("its project " + projectPath,
                                        [&] { return readDocument(session, projectPath); });
    return LdtkReader(session, project, projectPath).readOne(root);
}

}  // namespace daub::convert

// Tiled's custom properties and objects.
#include <algorithm>
#include <cmath>

#include "tiled.h"

namespace daub::convert::tiled {
namespace {

void addProperties(Session& session, SourceProperties& all, const std::string& prefix,
                   const Node& owner);

// JSON states no types for the members of a class.
std::string_view guessType(const Node& value) {
    switch (value.kind) {
        case Node::Kind::Bool: return "bool";
        case Node::Kind::Object: return "class";
        case Node::Kind::Array: return "list";
        case Node::Kind::Number: {
            const bool isWhole = value.value.find_first_of(".eE") == std::string::npos;
            return isWhole && std::abs(value.real()) <= INT32_MAX ? "int" : "float";
        }
        default: return "string";
    }
}

void addProperty(Session& session, SourceProperties& all, const std::string& name,
                 const Node& item);

void addValue(Session& session, SourceProperties& all, const std::string& name,
              std::string_view type, const Node& value) {
    session.spendCells(static_cast<std::int64_t>(8 + name.size() / 8));
    if (type.empty()) type = guessType(value);
    if (type == "class" && value.kind == Node::Kind::Element) {
        addProperties(session, all, name + ".", value);
    } else if (type == "class") {
        for (const Node& member : value.children) {
            addValue(session, all, cat(name, ".", member.key), {}, member);
        }
    } else if (type == "list") {
        for (const Node& item : value.children) {
            if (item.kind >= Node::Kind::Object) addProperty(session, all, name, item);
        }
    } else {
        all.push_back(session.within("property " + quote(name), [&] {
            return typedProperty(name, type == "object" ? "int" : type, value);
        }));
    }
}

// XML keeps long text, members and items inside the element.
void addProperty(Session& session, SourceProperties& all, const std::string& name,
                 const Node& item) {
    const bool isInside = item.kind == Node::Kind::Element && !item["value"];
    addValue(session, all, name, item["type"].text(), isInside ? item : item["value"]);
}

void addProperties(Session& session, SourceProperties& all, const std::string& prefix,
                   const Node& owner) {
    const Node& list = owner["properties"];
    std::map<std::string_view, std::string_view> types;  // JSON before Tiled 1.2 keeps them apart
    for (const Node& type : owner["propertytypes"].children) types.emplace(type.key, type.text());
    for (const Node& item : list.children) {
        if (list.kind == Node::Kind::Object) {
            addValue(session, all, prefix + item.key, types[item.key], item);
        } else {
            addProperty(session, all, prefix + item.need("name").text(), item);
        }
    }
}

std::vector<Warp::Position> readPoints(const Node& shape) {
    std::vector<Warp::Position> points;
    if (shape.kind == Node::Kind::Array) {
        for (const Node& point : shape.children) {
            points.push_back({point["x"].real(), point["y"].real()});
        }
        return points;
    }
    const std::string& text = shape.need("points").text();
    for (std::size_t at = 0; (at = text.find_first_not_of(' ', at)) != std::string::npos;) {
        const std::string pair = text.substr(at, text.find(' ', at) - at);
        const std::size_t comma = pair.find(',');
        if (comma == std::string::npos) fail(quote(pair), " is not a point such as 3,4");
        points.push_back(
            {parseReal(pair.substr(0, comma), "x"), parseReal(pair.substr(comma + 1), "y")});
        at += pair.size();
    }
    return points;
}

MapObject::Shape shapeOf(const Node& object, MapObject::Shape fallback) {
    using Shape = MapObject::Shape;
    constexpr std::pair<std::string_view, Shape> kShapes[] = {
        {"ellipse", Shape::Ellipse}, {"capsule", Shape::Capsule},   {"point", Shape::Point},
        {"polygon", Shape::Polygon}, {"polyline", Shape::Polyline}, {"text", Shape::Text}};
    for (const auto& [key, shape] : kShapes) {
        const Node& mark = object[key];
        if (mark && (mark.kind != Node::Kind::Bool || mark.flag())) return shape;
    }
    return fallback;
}

Rect boundsOf(const std::vector<Warp::Position>& points, Warp::Position origin) {
    if (points.empty()) return {toPixel(origin.x), toPixel(origin.y), 0, 0};
    Warp::Position low = points[0];
    Warp::Position high = low;
    for (const auto& [x, y] : points) {
        low = {std::min(low.x, x), std::min(low.y, y)};
        high = {std::max(high.x, x), std::max(high.y, y)};
    }
    const Point corner = {toPixel(origin.x + low.x), toPixel(origin.y + low.y)};
    return {corner.x, corner.y, toPixel(origin.x + high.x) - corner.x,
            toPixel(origin.y + high.y) - corner.y};
}

// The share of an object's width and height that lies to the left of and above its position.
Warp::Position anchorOf(const std::string& alignment, bool isIsometric) {
    if (alignment.empty() || alignment == "unspecified") return {isIsometric ? 0.5 : 0, 1};
    const auto share = [&](const char* none, const char* all) {
        if (alignment.find(none) != std::string::npos) return 0.0;
        return alignment.find(all) != std::string::npos ? 1.0 : 0.5;
    };
    return {share("left", "right"), share("top", "bottom")};
}

}  // namespace

SourceProperties readProperties(Session& session, const Node& owner) {
    SourceProperties all;
    addProperties(session, all, {}, owner);
    return all;
}

const std::string& classOf(const Node& node) {
    return (node["class"] ? node["class"] : node["type"]).text();
}

SourceObject readObject(Session& session, const ObjectFields& fields, const ObjectSpace& space) {
    using Shape = MapObject::Shape;
    SourceObject object;
    object.name = fields["name"].text();
    object.type = classOf(classOf(fields.own).empty() ? fields.inherited : fields.own);
    object.id = fields.own["id"].integer();
    object.isVisible = fields["visible"].flag(true);
    object.shape = shapeOf(fields.own, shapeOf(fields.inherited, Shape::Rectangle));
    object.properties = readProperties(session, fields.own);
    inherit(session, object.properties, readProperties(session, fields.inherited));
    if (object.shape == Shape::Text) {
        const Node& text = fields["text"];
        object.text = (text.kind == Node::Kind::Object ? text["text"] : text).text();
    }

    const Warp::Position origin = space.place(fields.own["x"].real(), fields.own["y"].real());
    const Warp turn = {1, 1, 0, 0, std::fmod(fields["rotation"].real(), 360)};
    object.position = {toPixel(origin.x), toPixel(origin.y)};
    object.degrees = toPixel(turn.degrees);

    const double width = fields["width"].real();
    const double height = fields["height"].real();
    std::vector<Warp::Position> outline = {{0, 0}, {width, 0}, {width, height}, {0, height}};
    if (object.shape == Shape::Polygon) outline = readPoints(fields["polygon"]);
    if (object.shape == Shape::Polyline) outline = readPoints(fields["polyline"]);
    session.spendCells(static_cast<std::int64_t>(
        32 + outline.size() + (object.name.size() + object.type.size() + object.text.size()) / 8));
    if (object.shape != Shape::Text && !fields["gid"]) {
        for (Warp::Position& point : outline) point = space.direction(point.x, point.y);
        // A rectangle that lies on slanted ground is one no longer.
        if (object.shape == Shape::Rectangle && space.xPerY != 0) object.shape = Shape::Polygon;
    }
    object.bounds = boundsOf(outline, origin);
    if (object.shape == Shape::Polygon || object.shape == Shape::Polyline) {
        for (const Warp::Position& point : outline) {
            const Warp::Position turned = turn.apply(point.x, point.y);
            object.points.push_back({toPixel(origin.x + turned.x), toPixel(origin.y + turned.y)});
        }
    }
    return object;
}

ObjectReader::Template ObjectReader::parseTemplate(const Node& root, const std::string& path) {
    Template result = {root.need("object"), {}};
    if (result.object["template"]) fail("a template cannot use another: that could be a cycle");
    if (root["tileset"]) library_.addSource(result.sources, root["tileset"], path);
    return result;
}

const ObjectReader::Template& ObjectReader::templateOf(const Node& object) {
    const std::string& reference = object["template"].text();
    const auto [entry, isNew] = templates_.try_emplace(reference);
    if (isNew && !reference.empty()) {
        const std::string path = resolve(path_, reference);
        entry->second = session_.within(
            path, [&] { return parseTemplate(readDocument(session_, path), path); });
    }
    return entry->second;
}

std::vector<SourceObject> ObjectReader::readLayer(const Node& node, const Style& style) {
    std::vector<std::pair<double, const Node*>> objects;
    for (const Node* object : node.list("objects", "object")) {
        objects.emplace_back((*object)["y"].real(), object);
    }
    if (node["draworder"].text() != "index") std::sort(objects.begin(), objects.end());
    std::vector<SourceObject> placed;
    for (const auto& entry : objects) {
        const Node& object = *entry.second;
        session_.within("object " + quote(object["id"].text()),
                        [&] { placed.push_back(place(object, templateOf(object), style)); });
    }
    return placed;
}

SourceObject ObjectReader::place(const Node& node, const Template& base, const Style& style) {
    const ObjectFields fields = {node, base.object};
    ObjectSpace space = map_.space;
    space.origin = {space.origin.x + style.offsetX, space.origin.y + style.offsetY};
    SourceObject object = readObject(session_, fields, space);
    if (object.shape == MapObject::Shape::Text) session_.note("its text is kept, but not drawn");
    const Gid gid = Gid::of(fields["gid"]);
    if (gid.id() == 0) return object;
    if (fields["opacity"].real(1) < 1) session_.note("its opacity is left out");

    const auto [source, tile] = (node["gid"] ? sources_ : base.sources).find(gid);
    if (object.type.empty()) object.type = tile->info.type;
    inherit(session_, object.properties, tile->info.properties);

    const auto side = [&](const char* key, int own) {
        return fields[key].real() != 0 ? fields[key].real() : own;
    };
    const double width = side("width", tile->size().width);
    const double height = side("height", tile->size().height);
    const Warp::Position anchor =
        anchorOf(source->node()["objectalignment"].text(), map_.grid.kind == Grid::Kind::Diamonds);
    const Warp::Position at = space.place(node["x"].real(), node["y"].real());
    object.bounds = {toPixel(at.x - anchor.x * width), toPixel(at.y - anchor.y * height),
                     toPixel(width), toPixel(height)};

    Warp warp = source->fit(*tile, width, height);
    if (has(gid.flip(), Flip::Diagonal)) {
        std::swap(warp.scaleX, warp.scaleY);
        warp.shiftY += height - width;
    }
    warp.degrees = std::fmod(fields["rotation"].real(), 360);
    if (warp.degrees != 0) {
        warp.shiftX -= anchor.x * width;
        warp.shiftY -= anchor.y * height;
    }
    TilePointer& art =
        arts_[{tile.get(), gid.flip(), width, height, warp.degrees, style.tint.argb()}];
    if (!art) {
        art = std::make_shared<SourceTile>(restyled(session_, *tile, gid.flip(), warp, style.tint));
    }
    object.art = art;
    object.artPosition =
        (warp.degrees != 0 ? object.position : object.bounds.origin()) + art->offset;
    return object;
}

}  // namespace daub::convert::tiled

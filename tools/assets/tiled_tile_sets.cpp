// Tiled's images and tile sets.
#include <algorithm>

#include "encodings.h"
#include "tiled.h"

namespace daub::convert::tiled {
namespace {

std::uint32_t idOf(const Node& node) {
    return static_cast<std::uint32_t>(node.whole(0, 0x0FFFFFFE));
}

const std::string& imageSourceOf(const Node& owner) {
    const Node& image = owner["image"];
    return (image.kind == Node::Kind::Element ? image["source"] : image).text();
}

}  // namespace

std::optional<Picture> readImage(Session& session, PictureFiles& files, const Node& owner,
                                 const std::string& path, const Node& part) {
    const auto cut = [&](const Picture& whole) {
        return cropped(
            session, whole,
            {part["x"].integer(), part["y"].integer(), part["width"].integer(whole.size.width),
             part["height"].integer(whole.size.height)});
    };
    const Node& image = owner["image"];
    Picture picture;
    if (const std::string& source = imageSourceOf(owner); !source.empty()) {
        picture = cut(files.load(resolve(path, source)));
    } else if (image["data"]) {
        picture = cut(files.decode(fromBase64(image["data"].value)));
    } else {
        return std::nullopt;
    }
    const std::string& key = (image["trans"] ? image["trans"] : owner["transparentcolor"]).text();
    if (!key.empty()) picture.removeColor(parseColor(key));
    return picture;
}

TileSource::TileSource(Session& session, PictureFiles& files, Node node, std::string path)
    : session_(session), files_(files), node_(std::move(node)), path_(std::move(path)) {
    atlas_ = readImage(session, files, node_, path_);
    const std::string& image = imageSourceOf(node_);
    family_ = image.empty() ? identityOf(path_) + name() : identityOf(resolve(path_, image));
    if (atlas_) {
        grid_ = {{node_.need("tilewidth").integer(), node_.need("tileheight").integer()},
                 node_["margin"].integer(),
                 node_["spacing"].integer()};
        grid_.fit(atlas_->size);
    }

    // JSON before Tiled 1.2 has the ids as keys, and the properties apart.
    const auto keyedId = [](const Node& entry) {
        return idOf({Node::Kind::Text, "id", entry.key, {}});
    };
    for (const Node* tile : node_.list("tiles", "tile")) {
        details_[(*tile)["id"] ? idOf((*tile)["id"]) : keyedId(*tile)] = *tile;
    }
    for (const Node& entry : node_["tileproperties"].children) {
        details_[keyedId(entry)].children.push_back({entry.kind, "properties", {}, entry.children});
    }
    // Its own fields are looked up for every tile, which must not mean passing all the others.
    const auto isTile = [](const Node& child) { return child.key == "tile"; };
    node_.children.erase(std::remove_if(node_.children.begin(), node_.children.end(), isTile),
                         node_.children.end());

    for (const auto& [id, details] : details_) {
        if (atlas_ && has(id) && !classOf(details).empty()) classes_.emplace(classOf(details), id);
    }
}

std::uint32_t TileSource::endId() const {
    if (atlas_) return static_cast<std::uint32_t>(area(grid_.fit(atlas_->size)));
    return details_.empty() ? 0 : details_.rbegin()->first + 1;
}

bool TileSource::has(std::uint32_t id) const {
    return atlas_ ? id < endId() : static_cast<bool>(detailsOf(id)["image"]);
}

const Node& TileSource::detailsOf(std::uint32_t id) const {
    static const Node none;
    const auto found = details_.find(id);
    return found == details_.end() ? none : found->second;
}

Picture TileSource::pictureOf(std::uint32_t id) {
    if (!has(id)) fail("tile set ", quote(name()), " has no tile ", id);
    if (atlas_) return cropped(session_, *atlas_, grid_.rectOf(static_cast<int>(id), atlas_->size));

    const Node& details = detailsOf(id);
    std::optional<Picture> picture = readImage(session_, files_, details, path_, details);
    if (!picture) fail("tile ", id, " of tile set ", quote(name()), " has no image");
    return std::move(*picture);
}

void TileSource::addAnimation(SourceTile& tile, const Node& animation) {
    const Size size = tile.size();
    if (!animation.children.empty()) tile.frames.clear();
    for (const Node& step : animation.children) {
        Picture picture = pictureOf(idOf(step.need("tileid")));
        if (picture.size != size) {
            picture = warped(
                session_, picture,
                {1.0 * size.width / picture.size.width, 1.0 * size.height / picture.size.height});
        }
        tile.frames.push_back(
            {std::move(picture), static_cast<int>(step["duration"].whole(0, Limits::kCoordinate))});
    }
}

TilePointer TileSource::tile(std::uint32_t id) {
    if (const auto found = tiles_.find(id); found != tiles_.end()) return found->second;
    const Node& details = detailsOf(id);
    SourceTile tile;
    tile.frames.push_back({pictureOf(id)});
    addAnimation(tile, details["animation"]);
    tile.offset = {node_["tileoffset"]["x"].integer(), node_["tileoffset"]["y"].integer()};
    tile.family = family_;
    tile.info.type = classOf(details);
    tile.info.properties = readProperties(session_, details);
    for (const Node* shape : details["objectgroup"].list("objects", "object")) {
        tile.info.shapes.push_back(readObject(session_, {*shape, Node()}, {}));
    }
    return tiles_[id] = std::make_shared<SourceTile>(std::move(tile));
}

Warp TileSource::fit(const SourceTile& tile, double width, double height) const {
    Warp warp = {width / tile.size().width, height / tile.size().height};
    if (node_["fillmode"].text() == "preserve-aspect-fit") {
        warp.scaleX = warp.scaleY = std::min(warp.scaleX, warp.scaleY);
    }
    warp.shiftX = (width - tile.size().width * warp.scaleX) / 2 + tile.offset.x * warp.scaleX;
    warp.shiftY = (height - tile.size().height * warp.scaleY) / 2 + tile.offset.y * warp.scaleY;
    return warp;
}

void Library::addSource(TileSources& sources, const Node& reference, const std::string& from) {
    const auto first = static_cast<std::uint32_t>(reference.need("firstgid").whole(1, 0x0FFFFFFF));
    if (!reference["source"]) {
        sources.add(first, session_.within("tile set " + quote(reference["name"].text()), [&] {
            return std::make_shared<TileSource>(session_, pictures_, reference, from);
        }));
        return;
    }
    const std::string path = resolve(from, reference["source"].text());
    auto& known = sources_[identityOf(path)];
    if (!known) {
        known =
            session_.within(path, [&] { return openSource(readDocument(session_, path), path); });
    }
    sources.add(first, known);
}

std::shared_ptr<TileSource> Library::openSource(const Node& root, const std::string& path) {
    if (root["source"]) fail("a tile set's file cannot refer to another: that could be a cycle");
    if (root.kind == Node::Kind::Element ? root.key != "tileset"
                                         : !root["tilewidth"] || root["layers"]) {
        fail("is not a tile set");
    }
    return std::make_shared<TileSource>(session_, pictures_, root, path);
}

std::pair<TileSource*, TilePointer> TileSources::find(Gid gid) const {
    auto found = sources_.upper_bound(gid.id());
    if (found == sources_.begin()) fail("tile ", gid.id(), " is in no tile set");
    --found;
    return {found->second.get(), found->second->tile(gid.id() - found->first)};
}

SourceTile restyled(Session& session, const SourceTile& tile, Flip flip, const Warp& warp,
                    Rgba tint) {
    SourceTile result = {
        {}, warp.cover(flippedSize(tile.size(), flip)).origin(), tile.family, tile.info};
    for (const Frame& frame : tile.frames) {
        Picture picture = warped(session, flipped(session, frame.picture, flip), warp);
        for (Rgba& pixel : picture.pixels) pixel = multiply(pixel, tint);
        result.frames.push_back({std::move(picture), frame.milliseconds});
    }
    return result;
}

}  // namespace daub::convert::tiled

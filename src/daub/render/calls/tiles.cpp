// Records tile layers, alone or with actors among their scenery.
#include "daub/render/calls/tiles.h"

#include "daub/render/renderer.h"

namespace daub {
namespace {

using detail::Box;
using detail::TileLayer;

const detail::CallKind kTilesKind = {detail::paintTiles,
                                     detail::markTiles,
                                     detail::markTileChange,
                                     detail::markTileEdit,
                                     nullptr,
                                     TileLayer::kPointers,
                                     true,
                                     detail::unmarkTiles};

// On the screen, with room for tiles that are larger than their cells.
Box extentOf(const TileLayer& layer, const detail::CellLayout& cells) {
    if (layer.columns == 0 || layer.rows == 0) return {};
    Box box = cells.bounds().moved(layer.origin);
    box.top -= std::max(layer.reach().height - cells.cell().height, 0);
    box.right += std::max(layer.reach().width - cells.cell().width, 0);
    if (layer.wrapsX != 0) box = {0, box.top, kMaxSide, box.bottom};
    if (layer.wrapsY != 0) box = {box.left, 0, box.right, kMaxSide};
    return box;
}

std::uint32_t tagOf(const TileLayer& layer, const detail::CellLayout& cells) {
    const bool isGrid =
        cells.isSquareOn() && cells.cell() == layer.tileSize() && cells.cell() == layer.reach();
    return isGrid ? detail::kIsGrid << detail::Call::kFlagShift : 0;
}

// Whether it is one opaque picture, repeated or not, that cannot change.
bool isBackdrop(const TileMap& map, const TileLayer& layer) {
    if (layer.columns * layer.rows != 1 || layer.stepCount != 0) return false;
    for (const detail::Source* source : TileLayer::sourcesOf(map)) {
        if (source != nullptr) return false;
    }
    const std::uint32_t* const picture = layer.picture(layer.storedCell(0).tile);
    return picture != nullptr && detail::Layout(*picture).isOpaque();
}

// Judges how full a layer is from a few cells spread over the map.
void offerGrain(detail::Recorder& recorder, const TileLayer& layer, const Box& bounds) {
    constexpr int kSamples = 8;
    const int cells = layer.columns * layer.rows;
    const int stride = cells / kSamples;
    int filled = 1;
    for (int i = 0; i < kSamples; ++i)
        filled += layer.storedCell(cells - 1 - i * stride).tile != 0 ? 1 : 0;
    recorder.offerGrain(layer.origin, filled * bounds.area());
}

// A wrapping layer is brought within one period of the screen, so that it is exact at any distance.
int originOf(std::int64_t place, int camera, int parallax, int period) {
    const std::int64_t origin = place - (std::int64_t{camera} * parallax >> 8);
    if (period == 0) return detail::clampFar(origin);
    // It starts at least a quad before the screen does, since a strip may.
    return static_cast<int>(origin - detail::floorDiv(origin, period) * period) -
           period * (2 + 4 / period);
}

std::int64_t feetOf(const Actor& actor) {
    const int height = detail::flippedSize(actor.image.size(), actor.style.flip()).height;
    return std::int64_t{actor.position.y} + height + actor.lift;
}

// An insertion sort keeps equals in order, and is quick on actors that were sorted a frame ago.
void sortByFeet(Span<Actor> actors) {
    for (Actor* next = actors.begin(); next != actors.end(); ++next) {
        const auto isFurther = [](std::int64_t feet, const Actor& a) { return feet < feetOf(a); };
        std::rotate(std::upper_bound(actors.begin(), next, feetOf(*next), isFurther), next,
                    next + 1);
    }
}

bool hasTilesIn(const TileLayer& layer, const Box& area) {
    bool hasTiles = false;
    layer.forEachRun(area, [&](const detail::CellRun& run) {
        detail::forEachCell(layer, run, detail::kAnyTile, [&](Cell, Point) { hasTiles = true; });
    });
    return hasTiles;
}

}  // namespace

TileLayer Renderer::placeLayer(const TileMap& map, Point at) {
    recorder_->enableNarrowing();
    TileLayer layer(map);
    const Size cell = map.wrap == Wrap::None ? Size{} : layer.layout().cell();
    layer.origin = {
        originOf(std::int64_t{at.x} + map.offset.x + map.tiles.offset.x, state_.camera.x,
                 map.parallax.x, layer.wrapsX * layer.columns * cell.width),
        originOf(std::int64_t{at.y} + map.offset.y + map.tiles.offset.y, state_.camera.y,
                 map.parallax.y, layer.wrapsY * layer.rows * cell.height)};
    if (layer.stepCount != 0) recorder_->expectChange(layer.followClock(state_.time));
    for (const detail::Source* source : TileLayer::sourcesOf(map)) {
        if (!recorder_->isWatching(source)) recorder_->watch(source);
    }
    return layer;
}

void Renderer::drawTileMap(const TileMap& map, int x, int y) {
    const TileLayer layer = placeLayer(map, {x, y});
    const detail::CellLayout cells = layer.layout();
    const Box bounds = extentOf(layer, cells) & state_.clip;
    if (bounds.isEmpty()) return;
    const std::uint32_t tag = tagOf(layer, cells);
    if (tag != 0 && recorder_->watcher != nullptr) offerGrain(*recorder_, layer, bounds);
    record(kTilesKind, bounds, layer, 0,
           tag != 0 && isBackdrop(map, layer) ? tag | detail::Call::kOpaque : tag);
}

// The map is drawn whole, and then, over each actor, the tiles that stand in front of it. So an
// actor who moves damages only its own rectangle.
void Renderer::drawAmong(const TileMap& scenery, Span<Actor> actors, int x, int y) {
    TileLayer layer = placeLayer(scenery, {x, y});
    const detail::CellLayout cells = layer.layout();
    const Box extent = extentOf(layer, cells);
    record(kTilesKind, extent, layer, 0, tagOf(layer, cells));
    sortByFeet(actors);
    for (const Actor& actor : actors) {
        drawSprite(actor.image, actor.position.x, actor.position.y, actor.style);
        const Size size = detail::flippedSize(actor.image.size(), actor.style.flip());
        const Box box = Box::at(toScreen(actor.position), size) & extent & state_.clip;
        if (box.isEmpty()) continue;
        layer.belowY = detail::clampFar(feetOf(actor) - state_.camera.y - layer.origin.y +
                                        scenery.tiles.offset.y);
        if (hasTilesIn(layer, box)) record(kTilesKind, box, layer);
    }
}

}  // namespace daub

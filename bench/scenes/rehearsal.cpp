#include "scenes/rehearsal.h"

#include <algorithm>
#include <optional>
#include <tuple>
#include <utility>

#include "rig/art.h"
#include "rig/trial.h"

namespace daub::bench {
namespace {

constexpr std::size_t kMostCells = sizeof(workloads::Layer::cells);
constexpr int kMostSteps = 255;

/// The item with this key, made from the other arguments if there is none yet.
template <class Item, class Key, class... Arguments>
Item& findOrAdd(std::vector<std::unique_ptr<Item>>& items, const Key& key,
                const Arguments&... arguments) {
    for (const auto& item : items) {
        if (item->key == key) return *item;
    }
    return *items.emplace_back(std::make_unique<Item>(key, arguments...));
}

int stepMilliseconds(const workloads::Layer& layer) {
    return std::clamp(layer.animTicks, 1, 0xFFFF / kTickMilliseconds) * kTickMilliseconds;
}

std::vector<TileStep> stepsOf(const workloads::Layer& layer) {
    std::vector<TileStep> steps;
    steps.reserve(kMostSteps);
    for (int i = 0; i < std::min(layer.animCount, kMostSteps); ++i) {
        steps.push_back({static_cast<std::uint16_t>(layer.animFirst),
                         static_cast<std::uint16_t>(layer.animFirst + i),
                         static_cast<std::uint16_t>(stepMilliseconds(layer))});
    }
    return steps;
}

// The game's clock, unless the workload animates the layer by some other rule.
std::uint32_t timeOf(const workloads::Layer& layer, int frame) {
    const int now = frame * kTickMilliseconds;
    const int step = stepMilliseconds(layer);
    const bool isOnTime = layer.animCount == 0 || now / step % layer.animCount == layer.animFrame;
    return static_cast<std::uint32_t>(isOnTime ? now : layer.animFrame * step);
}

Span<const std::uint8_t> cellsOf(const workloads::Layer& layer) {
    return {layer.cells, static_cast<std::size_t>(layer.cols * layer.rows)};
}

bool isPrintable(char c) { return c >= 0x20 && c <= 0x7E; }

std::vector<char> toUtf8(std::string_view text) {
    std::vector<char> utf8;
    for (const char c : text) {
        if (isPrintable(c)) {
            utf8.push_back(c);
        } else {
            const char32_t code = WorkloadFont::kMoved + static_cast<unsigned char>(c);
            utf8.push_back(static_cast<char>(0xC0 | code >> 6));
            utf8.push_back(static_cast<char>(0x80 | (code & 0x3F)));
        }
    }
    utf8.push_back('\0');
    return utf8;
}

}  // namespace

struct Rehearsal::Sprite {
    explicit Sprite(const workloads::Image* image) : key(image) {
        if (image->w <= 0 || image->h <= 0) return;
        art.emplace(Size{image->w, image->h}, 1,
                    [&](int, int x, int y) { return image->at(x, y); });
        handle = art->sheet()[0];
    }

    const workloads::Image* key;
    std::optional<Art> art;
    Image handle;
};

// Layers may share their tiles. Tile 0 is never drawn, so picture 0 is tile 1.
struct Rehearsal::TileArt {
    using Key = std::tuple<const workloads::Image*, int, int>;

    TileArt(const Key& tiles, const workloads::Layer* layer)
        : key(tiles),
          art(sizeOf(*layer), std::max(layer->tileCount - 1, 1), [layer](int i, int x, int y) {
              if (i + 1 >= layer->tileCount) return 0;
              const workloads::Image& tile = layer->tiles[i + 1];
              return x < tile.w && y < tile.h ? int{tile.at(x, y)} : 0;
          }) {}

    static Size sizeOf(const workloads::Layer& layer) {
        Size size = {layer.tileSize, layer.tileSize};
        for (int i = 1; i < layer.tileCount; ++i) {
            size = {std::max(size.width, layer.tiles[i].w),
                    std::max(size.height, layer.tiles[i].h)};
        }
        return size;
    }

    Key key;
    Art art;
};

struct Rehearsal::Map {
    struct Grid final : TileGrid {
        using TileGrid::TileGrid;
    };

    Map(const workloads::Layer* layer, Sheet pictures) : key(layer), steps(stepsOf(*layer)) {
        const TileSet tiles = {pictures, layer->animCount != 0 ? steps.table() : Table<TileStep>()};
        const Size cell = {layer->tileSize, layer->tileSize};
        const Projection projection =
            pictures.frameSize() == cell ? Projection() : Projection::orthogonal(cell);
        if (layer->edited) {
            const Size size = {layer->cols, layer->rows};
            gridMemory.resize(TileGrid::wordsFor(size));
            map = grid.emplace(gridMemory, size, tiles, projection).map();
        } else {
            map = {tiles, Cells(cells.emplace(cellsOf(*layer)).table(), layer->cols), projection};
        }
        // A workload's tile hangs from the top of its cell, and Daub's stands on the bottom.
        map.offset.y = pictures.frameSize().height - cell.height;
    }

    const workloads::Layer* key;
    TableBuffer<TileStep, kMostSteps> steps;
    std::optional<TableBuffer<std::uint8_t, kMostCells>> cells;
    std::vector<std::uint32_t> gridMemory;
    std::optional<Grid> grid;
    TileMap map;
    int copiedInFrame = -1;
};

struct Rehearsal::Group {
    explicit Group(std::vector<std::intptr_t> calls) : key(std::move(calls)) {}

    std::vector<std::intptr_t> key;
    StaticLayerSnapshotOf<> snapshot;
};

Rehearsal::Rehearsal() = default;
Rehearsal::~Rehearsal() = default;

void Rehearsal::begin(int frame) {
    frame_ = frame;
    cues_.clear();
    copies_.clear();
    texts_.clear();
}

void Rehearsal::sprite(const workloads::Image& image, int x, int y, bool flipX) {
    note({2, reinterpret_cast<std::intptr_t>(&image), x, y, flipX ? 1 : 0});
    cues_.emplace_back().image = findOrAdd(sprites_, &image).handle;
}

void Rehearsal::text(const char* chars, int x, int y, int color) {
    const std::string_view text = chars;
    note({3, x, y, color, static_cast<std::intptr_t>(text.size())});
    for (const char c : text) note({static_cast<unsigned char>(c)});
    Cue& cue = cues_.emplace_back();
    if (!std::all_of(text.begin(), text.end(), isPrintable)) {
        cue.utf8 = texts_.emplace_back(toUtf8(text)).data();
    }
}

void Rehearsal::tiles(const workloads::Layer& layer, int x, int y) {
    note({4, reinterpret_cast<std::intptr_t>(&layer), x, y});
    const TileArt::Key tiles = {layer.tiles, layer.tileCount, layer.tileSize};
    Map& map = findOrAdd(maps_, &layer, findOrAdd(tileArt_, tiles, &layer).art.sheet());
    if (map.grid && std::exchange(map.copiedInFrame, frame_) != frame_) {
        copies_.push_back({&*map.grid, cellsOf(layer)});
    }
    Cue& cue = cues_.emplace_back();
    cue.map = &map.map;
    cue.time = timeOf(layer, frame_);
}

std::size_t Rehearsal::beginGroup() {
    if (groupDepth_++ == 0) groupCalls_.clear();
    cues_.emplace_back();
    return cues_.size();
}

void Rehearsal::endGroup(std::size_t first) {
    Cue& cue = cues_[first - 1];
    cue.inside = cues_.size() - first;
    if (--groupDepth_ == 0) cue.snapshot = &findOrAdd(groups_, groupCalls_).snapshot;
}

void Rehearsal::note(std::initializer_list<std::intptr_t> values) {
    if (groupDepth_ > 0) groupCalls_.insert(groupCalls_.end(), values);
}

std::size_t Rehearsal::ramBytes() const {
    std::size_t bytes = groups_.size() * sizeof(Group::snapshot);
    for (const auto& map : maps_) {
        if (map->grid) bytes += sizeof(TileGrid) + map->gridMemory.size() * sizeof(std::uint32_t);
    }
    return bytes;
}

}  // namespace daub::bench

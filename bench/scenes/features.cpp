// Scenes that each show the cost of one thing. docs/benchmark.md says what each name means.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <numeric>

#include "rig/trial.h"
#include "scenes/props.h"

namespace daub::bench {
namespace {

/// An isometric floor tile, and a block of this height on the same ground.
Art isometricArt(Size cell, int height) {
    return {{cell.width, cell.height + height}, 3, [=](int frame, int x, int y) {
                const int inset = std::abs(2 * x + 1 - cell.width) / 4;
                const int top = frame == 2 ? 0 : height;
                if (y < top + inset || y >= cell.height + height - inset) return 0;
                if (y >= top + cell.height - inset) return x < cell.width / 2 ? 4 : 2;
                return noise(x, y, frame) < 24 ? 1 : 5 + frame;
            }};
}

int isometricTile(int column, int row) { return column == 0 || row == 0 ? 2 : (column + row) % 2; }

enum class Keeps { Nothing, Calls, Pixels };

// One actor of 16x24 in a room of 400 sprites, all of them on the screen.
template <Keeps What>
class IsometricRoom final : public Trial {
public:
    static constexpr int kSlots = 448;

    explicit IsometricRoom(std::uint32_t seed) : actor_(1, {60, 70, 104, 100}, seed) {
        if (What == Keeps::Nothing) return;
        memory_.resize(What == Keeps::Calls ? StaticLayerSnapshot::bytesForCalls(kSlots)
                                            : StaticLayerSnapshot::bytesForPixels(kScreen.size()));
        if (!snapshot_.setMemory(memory_)) std::abort();
    }

    void step(int frame) override {
        pose_ = poses_.sheet()[frame / 8 % 2];
        actor_.step();
    }
    void draw(Renderer& r) const override {
        r.clear(Color::Black);
        if (What == Keeps::Nothing) {
            drawRoom(r);
        } else {
            snapshot_.draw(r, [&] { drawRoom(r); });
        }
        r.drawSprite(pose_, actor_[0].at.x, actor_[0].at.y, actor_[0].facing());
    }
    std::size_t ramBytes() const override {
        return What == Keeps::Nothing ? 0 : sizeof(snapshot_) + memory_.size();
    }

private:
    // A field of diamonds, 10 across and 40 down, with a wall at the back and on the left.
    void drawRoom(Renderer& r) const {
        const Sheet blocks = art_.sheet();
        for (int row = 0; row < 40; ++row) {
            for (int column = 0; column < 10; ++column) {
                r.drawSprite(blocks[isometricTile(column, row)], column * 24 - row % 2 * 12,
                             row * 6 - 18);
            }
        }
    }

    Art art_ = isometricArt({24, 12}, 12);
    Art poses_ = blobs({16, 24}, 2);
    Movers actor_;
    Image pose_;
    std::vector<std::byte> memory_;
    StaticLayerSnapshot snapshot_;
};

// Three actors who pass behind and in front of the pillars of an isometric map.
class IsometricMap final : public Trial {
public:
    explicit IsometricMap(std::uint32_t seed)
        : floorCells_(cells([](int column, int row) { return 1 + (column + row) % 2; })),
          pillarCells_(
              cells([](int column, int row) { return column % 3 + row % 3 == 0 ? 3 : 0; })),
          walkers_(kActors, {60, 70, 104, 70}, seed) {}

    void step(int /*frame*/) override { walkers_.step(); }
    void draw(Renderer& r) const override {
        std::array<Actor, kActors> actors;
        for (int i = 0; i < kActors; ++i) actors[i] = {poses_.sheet()[i], walkers_[i].at};
        r.drawTileMap(floor_, -72, 32);
        r.drawAmong(pillars_, actors, -72, 32);
    }

private:
    static constexpr int kSide = 12;
    static constexpr int kActors = 3;
    static constexpr Size kCell = {32, 16};
    using CellTable = TableBuffer<std::uint8_t, std::size_t{kSide} * kSide>;

    static std::vector<std::uint8_t> cells(FunctionRef<int(int, int)> tileAt) {
        std::vector<std::uint8_t> tiles(std::size_t{kSide} * kSide);
        for (int i = 0; i < kSide * kSide; ++i) {
            tiles[i] = static_cast<std::uint8_t>(tileAt(i % kSide, i / kSide));
        }
        return tiles;
    }
    TileMap mapOf(const CellTable& table) const {
        return {{art_.sheet()}, Cells(table.table(), kSide), Projection::isometric(kCell)};
    }

    Art art_ = isometricArt(kCell, 20);
    Art poses_ = blobs({16, 24}, kActors);
    CellTable floorCells_;
    CellTable pillarCells_;
    TileMap floor_ = mapOf(floorCells_);
    TileMap pillars_ = mapOf(pillarCells_);
    Movers walkers_;
};

// In each frame one cell of 8x8 gets a tile that differs from its last in nearly every pixel.
class EditedCell final : public Trial {
public:
    explicit EditedCell(std::uint32_t seed) : random_(seed) { grid_.assign(groundCells(30)); }

    void step(int /*frame*/) override {
        cell_ = random_.pointIn({0, 0, 30, 30});
        tile_ = grid_.map().at(cell_.x, cell_.y).tile == kWater ? 1 : kWater;
    }
    void edit(Screen& /*screen*/) override { grid_.set(cell_.x, cell_.y, tile_); }
    void draw(Renderer& r) const override { r.drawTileMap(grid_); }
    std::size_t ramBytes() const override { return sizeof(grid_); }

private:
    Random random_;
    Art art_ = groundTiles(8);
    TileGridOf<30, 30> grid_{{art_.sheet()}};
    Point cell_;
    int tile_ = 0;
};

// The same for a map in flash, in which 32 cells come and go.
class PatchedCell final : public Trial {
public:
    explicit PatchedCell(std::uint32_t /*seed*/) {}

    void step(int frame) override {
        cell_ = {frame % kPatches * 7 % 30, frame % kPatches * 29 / kPatches};
        const int usual = ground_.map().at(cell_.x, cell_.y).tile;
        const int other = usual == kWater ? 1 : kWater;
        tile_ = frame / kPatches % 2 == 0 ? other : usual;
    }
    void edit(Screen& /*screen*/) override {
        if (!map_.set(cell_.x, cell_.y, tile_)) std::abort();
    }
    void draw(Renderer& r) const override { r.drawTileMap(map_); }
    std::size_t ramBytes() const override { return sizeof(map_); }

private:
    static constexpr int kPatches = 32;

    GroundMap<30> ground_{8};
    PatchedTileMapOf<kPatches> map_{ground_.map()};
    Point cell_;
    int tile_ = 0;
};

// One layer of `Side` by `Side` cells. Its water steps so often, and it scrolls at this speed.
template <int Side, int TileSide, int WaterMilliseconds, int Speed = 0>
class Ground : public Trial {
public:
    explicit Ground(std::uint32_t /*seed*/) {}

    void step(int frame) override { frame_ = frame; }
    void draw(Renderer& r) const override {
        r.setTime(static_cast<std::uint32_t>(frame_ * kTickMilliseconds));
        r.drawTileMap(ground_.map(), -frame_ * Speed, 0);
    }

protected:
    int frame() const { return frame_; }

private:
    GroundMap<Side> ground_{TileSide, WaterMilliseconds};
    int frame_ = 0;
};

template <int TileSide>
class Repaint final : public Ground<30, TileSide, 0> {
public:
    using Ground<30, TileSide, 0>::Ground;

    void edit(Screen& screen) override { screen.forceFullRedraw(); }
};

class Fade final : public Ground<30, 16, 0> {
public:
    using Ground::Ground;

    void edit(Screen& screen) override { screen.palette().setFade(rgb(0), frame() % 16 * 16); }
};

// Twenty cells of water, alone in their bank, whose colours cycle in every frame.
class BankCycle final : public Trial {
public:
    explicit BankCycle(std::uint32_t /*seed*/) {
        const std::vector<std::uint8_t> cells = groundCells(kSide);
        for (int i = 0; i < kSide * kSide; ++i) {
            grid_.set(i % kSide, i / kSide, {cells[i], cellLook(cells[i] == kWater ? 1 : 0)});
        }
    }

    void step(int /*frame*/) override {}
    void edit(Screen& screen) override { screen.palette().cycle(bankColor(1, 12), 2); }
    void draw(Renderer& r) const override { r.drawTileMap(grid_); }
    std::size_t ramBytes() const override { return sizeof(grid_); }

private:
    static constexpr int kSide = 15;

    Art art_ = groundTiles(16);
    TileGridOf<kSide, kSide, TileGrid::Holds::Tile16AndLook> grid_{{art_.sheet()}};
};

// A brush leaves one dab in each frame on a surface that fills the screen.
class Painting final : public Trial {
public:
    explicit Painting(std::uint32_t seed) : brush_(1, kScreen, seed) {}

    void step(int frame) override {
        brush_.step();
        color_ = static_cast<Color>(8 + frame / 16 % 8);
    }
    void edit(Screen& /*screen*/) override {
        canvas_.draw([this](Renderer& r) { r.fillCircle(brush_[0].at, 4, color_); });
    }
    void draw(Renderer& r) const override { r.drawSprite(canvas_.image(), 0, 0); }
    std::size_t ramBytes() const override { return sizeof(canvas_); }

private:
    SurfaceOf<240, 240> canvas_;
    Movers brush_;
    Color color_{};
};

// Every pixel of a 64x64 surface is written, one by one, in every frame.
class Plasma final : public Trial {
public:
    explicit Plasma(std::uint32_t /*seed*/) {}

    void step(int frame) override {
        for (int i = 0; i < kSide; ++i) waves_[i] = polar(7, i * 9 + frame * 8).y;
    }
    void edit(Screen& /*screen*/) override {
        for (int y = 0; y < kSide; ++y) {
            for (int x = 0; x < kSide; ++x) {
                surface_.setPixel(x, y, static_cast<Color>((waves_[x] + waves_[y]) & 15));
            }
        }
    }
    void draw(Renderer& r) const override { r.drawSprite(surface_.image(), 88, 88); }
    std::size_t ramBytes() const override { return sizeof(surface_); }

private:
    static constexpr int kSide = 64;

    SurfaceOf<kSide, kSide> surface_;
    std::array<int, kSide> waves_{};
};

// 300 moving dots in one call, over tiles.
class Points final : public Trial {
public:
    explicit Points(std::uint32_t seed) : dots_(kCount, kScreen, seed) {}

    void step(int /*frame*/) override { dots_.step(); }
    void edit(Screen& /*screen*/) override {
        for (int i = 0; i < kCount; ++i) batch_.set(i, dots_[i].at, Color::White);
    }
    void draw(Renderer& r) const override {
        r.drawTileMap(ground_.map());
        r.drawPoints(batch_);
    }
    std::size_t ramBytes() const override { return sizeof(batch_); }

private:
    static constexpr int kCount = 300;

    GroundMap<15> ground_{16};
    Movers dots_;
    PointBatchOf<kCount> batch_;
};

enum class TransitionStyle { None, Turned, Enlarged, Translucent };

// One moving sprite of 32x32 over tiles.
template <TransitionStyle With>
class OneSprite final : public Trial {
public:
    explicit OneSprite(std::uint32_t seed) : mover_(1, {16, 16, 176, 176}, seed) {}

    void step(int frame) override {
        frame_ = frame;
        mover_.step();
    }
    void draw(Renderer& r) const override {
        const auto [x, y] = mover_[0].at;
        r.drawTileMap(ground_.map());
        if (With == TransitionStyle::Turned) {
            r.drawSprite(image_, x, y, {}, {3 * frame_});
        } else if (With == TransitionStyle::Enlarged) {
            r.drawSprite(image_, x, y, {}, {0, 2 * Transform::kFullSize});
        } else {
            if (With == TransitionStyle::Translucent) r.setOpacity(Renderer::kOpaque / 2);
            r.drawSprite(image_, x, y);
        }
    }

private:
    GroundMap<15> ground_{16};
    Art art_ = blobs({32, 32}, 1);
    Image image_ = art_.sheet()[0];
    Movers mover_;
    int frame_ = 0;
};

enum class Order { Moving, Shuffled };

// Sprites of 8x8 over tiles. They all move, or else they stand still and are drawn in a new order
// in each frame, which is the worst case for matching calls.
template <int Count, Order How>
class Sprites final : public Trial {
public:
    explicit Sprites(std::uint32_t seed) : random_(seed), movers_(Count, {0, 0, 232, 232}, seed) {
        std::iota(order_.begin(), order_.end(), 0);
    }

    void step(int /*frame*/) override {
        if (How == Order::Moving) return movers_.step();
        for (int i = 1; i < Count; ++i) std::swap(order_[i], order_[random_.below(i + 1)]);
    }
    void draw(Renderer& r) const override {
        const Image image = art_.sheet()[0];
        r.drawTileMap(ground_.map());
        for (const int i : order_) r.drawSprite(image, movers_[i].at.x, movers_[i].at.y);
    }

private:
    Random random_;
    GroundMap<15> ground_{16};
    Art art_ = blobs({8, 8}, 1);
    Movers movers_;
    std::array<int, Count> order_{};
};

// Scenes whose frames are all alike, and slow, run for fewer of them.
Entry brief(const char* name, decltype(Entry::make) make, int slots = Screen::kDefaultSlots) {
    Entry entry = {name, make, kScreen.size(), slots};
    entry.frames = 33;
    return entry;
}

}  // namespace

std::vector<Entry> featureScenes() {
    constexpr int kManySlots = 2048;
    using PlainRoom = IsometricRoom<Keeps::Nothing>;
    return {
        {"iso_calls", make<IsometricRoom<Keeps::Calls>>},
        {"iso_pixels", make<IsometricRoom<Keeps::Pixels>>},
        {"iso_plain", make<PlainRoom>, kScreen.size(), PlainRoom::kSlots},
        brief("iso_overflow", make<PlainRoom>),
        {"iso_map", make<IsometricMap>},
        {"edited_cell", make<EditedCell>},
        {"patched_cell", make<PatchedCell>},
        {"between_steps", make<Ground<30, 8, 60'000>>},
        {"animated_30", make<Ground<30, 8, kTickMilliseconds>>},
        {"animated_1024", make<Ground<1024, 8, kTickMilliseconds>>},
        brief("scrolling_30", make<Ground<30, 16, 128, 1>>),
        brief("scrolling_1024", make<Ground<1024, 16, 128, 1>>),
        brief("repaint_8", make<Repaint<8>>),
        brief("repaint_16", make<Repaint<16>>),
        brief("bank_cycle", make<BankCycle>),
        brief("fade", make<Fade>),
        {"painting", make<Painting>},
        brief("plasma", make<Plasma>),
        brief("points", make<Points>),
        {"sprite", make<OneSprite<TransitionStyle::None>>},
        {"turned", make<OneSprite<TransitionStyle::Turned>>},
        {"enlarged", make<OneSprite<TransitionStyle::Enlarged>>},
        {"translucent", make<OneSprite<TransitionStyle::Translucent>>},
        brief("moving_20", make<Sprites<20, Order::Moving>>, kManySlots),
        brief("moving_200", make<Sprites<200, Order::Moving>>, kManySlots),
        brief("moving_2000", make<Sprites<2000, Order::Moving>>, kManySlots),
        brief("shuffled_200", make<Sprites<200, Order::Shuffled>>, kManySlots),
        brief("shuffled_2000", make<Sprites<2000, Order::Shuffled>>, kManySlots),
    };
}

}  // namespace daub::bench

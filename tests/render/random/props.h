// The engine's objects that a model describes. Every edit is made twice, to the model's own copy
// and through the public API; and each object is rebuilt at the address of the last.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

#include "daub/graphics/tile_grid.h"
#include "daub/render/snapshot.h"
#include "daub/render/surface.h"
#include "render/random/model.h"

namespace daub::test {

class Props {
public:
    /// Fills the model with random pictures and maps. A snapshot may take `snapshotBytes`.
    Props(Model& model, Dice& dice, Span<std::byte> snapshotBytes);

    /// Draws the model's whole frame, or one of its calls.
    void draw(Renderer& r) const;
    void draw(Renderer& r, const Call& call) const;
    /// Draws the whole frame, and runs `interruption` after so many calls or else at the end.
    void draw(Renderer& r, int calls, FunctionRef<void()> interruption) const;
    /// Paints a call with the plain painter.
    void paint(const Call& call, Point camera, std::uint8_t* pixels, Size size) const;

    void editPictures(int index);
    void editMap(int index);
    void editDots();
    void drawOnSurface(int pictures, const Call& call, Point camera);
    /// Destroys something, and usually builds another in its place.
    void replaceSomething();

    /// Tells a snapshot, in one of the ways that a game can, that its scenery has changed.
    void invalidateSnapshot(int index);
    /// Whether that has happened, to one that is drawn, since the last time that this was asked.
    bool takeInvalidation() { return std::exchange(hasInvalidated_, false); }
    /// While it is forgetful, snapshots are not told.
    void setForgetful(bool isForgetful) { isForgetful_ = isForgetful; }
    void reconfigureSnapshot(int index, Size screen);

    /// Whether the engine has refused an edit that it should take, or read back a wrong value.
    bool hasDisagreed() const { return hasDisagreed_; }

private:
    static constexpr int kWords = 1024;
    static constexpr int kPatches = 6;

    struct PictureProp {
        std::array<std::uint32_t, kWords> memory;
        std::optional<ImageBuffer> buffer;
        std::optional<Surface> surface;
        Sheet sheet;
    };

    struct MapProp {
        std::optional<TableBuffer<TileStep, 8>> steps;
        std::optional<TableBuffer<std::uint8_t, Map::kMaxCells>> narrowTiles;
        std::optional<TableBuffer<std::uint16_t, Map::kMaxCells>> wideTiles;
        std::optional<TableBuffer<std::uint8_t, Map::kMaxCells>> looks;
        std::array<std::uint32_t, Map::kMaxCells> memory;
        std::optional<TileGrid> grid;
        TileGrid::Holds holds = TileGrid::Holds::Tile8;
        std::optional<PatchedTileMapOf<kPatches>> patched;
        TileMap base;
        std::array<Cell, Map::kMaxCells> baseCells;

        const TileMap& map() const { return grid ? grid->map() : patched ? patched->map() : base; }
    };

    void destroyPictures(int index);
    void buildPictures(int index);
    void fillFrame(int index, int frame);
    void destroyMap(int index);
    void buildMap(int index);
    void shapeMap(Map& map);
    Cell randomCell(const Map& map, TileGrid::Holds holds);
    void editGrid(Map& map, MapProp& prop);
    void editPatches(Map& map, MapProp& prop);
    void invalidateSnapshotsOf(Verb verb, int source);

    Image imageOf(int pictures, int frame) const;
    void drawLayer(Renderer& r, const Call& call) const;
    void drawSnapshot(Renderer& r, const Call& call) const;
    void expect(bool isRight) { hasDisagreed_ = hasDisagreed_ || !isRight; }

    Model& model_;
    Dice& dice_;
    Span<std::byte> snapshotBytes_;
    std::array<PictureProp, Model::kPictures> pictures_;
    std::array<MapProp, Model::kMaps> maps_;
    std::optional<PointBatchOf<Model::kDots>> dots_;
    std::array<std::optional<StaticLayerSnapshot>, Model::kSnapshots> snapshots_;
    std::array<std::uint32_t, Model::kSnapshots> keys_{};
    bool hasDisagreed_ = false;
    bool hasInvalidated_ = false;
    bool isForgetful_ = false;
    mutable const FunctionRef<void()>* interruption_ = nullptr;
    mutable int callsToInterruption_ = 0;
};

}  // namespace daub::test

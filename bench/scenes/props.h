// The art, maps and movers that the project's own scenes share.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "daub.h"
#include "rig/art.h"

namespace daub::bench {

inline constexpr Rect kScreen = {0, 0, 240, 240};

/// Outlined, speckled ellipses on a transparent ground, each frame in another colour.
Art blobs(Size size, int frames);

/// Opaque tiles. 1 to 4 are speckled ground, and 5 to 8 the frames of water.
Art groundTiles(int side);
inline constexpr std::uint16_t kWater = 5;
/// Ground with ponds. The pattern is the same from the top left corner, whatever the size.
std::vector<std::uint8_t> groundCells(int side);

/// 0 to 255, the same for the same arguments.
int noise(int x, int y, int salt = 0);
/// The point at this distance from the origin, turned clockwise from the x axis.
Point polar(int radius, int degrees);

/// A square map of `groundCells` that stands for one in flash, with water that steps so often.
template <int Side>
class GroundMap {
public:
    explicit GroundMap(int tileSide, std::uint16_t waterMilliseconds = 0)
        : art_(groundTiles(tileSide)),
          steps_(std::vector<TileStep>{{kWater, kWater, waterMilliseconds},
                                       {kWater, kWater + 1, waterMilliseconds},
                                       {kWater, kWater + 2, waterMilliseconds},
                                       {kWater, kWater + 3, waterMilliseconds}}),
          cells_(groundCells(Side)),
          map_{{art_.sheet(), waterMilliseconds != 0 ? steps_.table() : Table<TileStep>()},
               Cells(cells_.table(), Side)} {}

    const TileMap& map() const { return map_; }

private:
    Art art_;
    TableBuffer<TileStep, 4> steps_;
    TableBuffer<std::uint8_t, std::size_t{Side} * Side> cells_;
    TileMap map_;
};

/// Points that bounce about inside a rectangle at one or two pixels a frame.
class Movers {
public:
    struct Mover {
        Point at;
        Point speed;

        Flip facing() const { return speed.x < 0 ? Flip::X : Flip::None; }
    };

    Movers(int count, const Rect& area, std::uint32_t seed);

    void step();

    const Mover& operator[](int index) const { return movers_[index]; }
    int count() const { return static_cast<int>(movers_.size()); }
    const Mover* begin() const { return movers_.data(); }
    const Mover* end() const { return movers_.data() + movers_.size(); }

private:
    Rect area_;
    std::vector<Mover> movers_;
};

}  // namespace daub::bench

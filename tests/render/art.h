// Pictures and maps that the renderer's example tests share.
#pragma once

#include <array>
#include <cstdint>

#include "daub/graphics/text_art.h"
#include "daub/graphics/tile_grid.h"
#include "render/random/dice.h"

namespace daub::test {

/// Unlike itself under every flip and turn.
inline constexpr char kFlagArt[] = R"(
    123
    4..
)";
inline constexpr Image kFlag = imageFromText<kFlagArt>;

/// Opaque 4-bit noise, so that moving it changes nearly every pixel.
template <int Width, int Height, int Frames>
inline constexpr auto kNoiseWords = [] {
    std::array<std::uint32_t, imageWords({Width, Height}, 4, Frames)> words{};
    for (int frame = 0; frame < Frames; ++frame) {
        packImage(words.data() + imageWords({Width, Height}, 4, frame), {Width, Height}, 4,
                  [=](int x, int y) { return 1 + noise(x, y, frame) % 15; });
    }
    return words;
}();

inline constexpr Sheet kTiles{constant<kNoiseWords<8, 8, 6>>};
inline constexpr Image kHero = Sheet(constant<kNoiseWords<16, 24, 1>>)[0];

/// Tiles 1 to 4, strewn about.
constexpr std::uint8_t strewnTile(int column, int row) {
    return static_cast<std::uint8_t>(1 + noise(column, row) % 4);
}

inline constexpr auto kMeadowCells = [] {
    std::array<std::uint8_t, 40 * 40> cells{};
    for (int i = 0; i < 40 * 40; ++i) cells[i] = strewnTile(i % 40, i / 40);
    return cells;
}();

/// Opaque, and 320 pixels each way before it repeats.
inline constexpr TileMap kMeadow = {{kTiles}, Cells(constant<kMeadowCells>, 40), {}, {}, {},
                                    Wrap::XY};

inline void strew(TileGrid& grid) {
    for (int row = 0; row < grid.map().cells.rows(); ++row) {
        for (int column = 0; column < grid.map().cells.columns(); ++column) {
            grid.set(column, row, strewnTile(column, row));
        }
    }
}

/// For `ImageBuffer::fill`.
inline auto solid(int value) {
    return [value](int, int) { return value; };
}

}  // namespace daub::test

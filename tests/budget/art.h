// Constant pictures and a constant map, for the modules that need something to draw.
#pragma once

#include <daub.h>

namespace budget {

inline constexpr char kArt[] = R"(
    12345678 87654321
    1......8 8......1
    1......8 8......1
    12345678 87654321
)";
inline constexpr daub::Sheet kSheet = daub::sheetFromText<kArt, 8, 4>;

DAUB_IN_FLASH std::array<std::uint8_t, 1024> kCells = {1, 2, 0, 1};
inline constexpr daub::TileMap kMap = {{kSheet}, {daub::constant<kCells>, 32}};

}  // namespace budget

// The levels: who comes when, and by which path.
#pragma once

#include "enemies.h"
#include "music.h"

namespace starling {

enum class Side : std::uint8_t { Left, Right, Both };

struct Wave {
    /// Lanes that are chosen as each enemy comes.
    static constexpr int kAnywhere = -1;
    static constexpr int kOverShip = -2;

    int second;
    int count;
    const Species* species;
    int stepsApart;
    Path path;
    int lane;
    Side side = Side::Left;     ///< the right is the left's mirror image
    Prize prize = Prize::None;  ///< carried by the last of them
};

struct Sector {
    const char* name;
    Image sky;
    Image planet;
    int planetX;
    const Song* song;
    Span<const Wave> waves;
    const Species* boss;
};

// clang-format off
inline constexpr Wave kBlueWaves[] = {
    { 0, 5, &kDrone,   18, path::weave,  70},
    { 3, 5, &kDrone,   18, path::weave,  70, Side::Right, Prize::Power},
    { 6, 6, &kDrone,   14, path::swoop,  24},
    { 8, 6, &kDrone,   14, path::swoop,  24, Side::Right},
    {11, 3, &kMoth,    44, path::cross,  56},
    {14, 5, &kRock,    50, path::drift, Wave::kAnywhere, Side::Left, Prize::Guard},
    {16, 4, &kDart,    48, path::dive,  Wave::kOverShip},
    {20, 5, &kDrone,   16, path::loop,   76, Side::Both},
    {24, 1, &kGunship,  1, path::hover, 120, Side::Left, Prize::Power},
    {26, 4, &kDrone,   20, path::weave,  44, Side::Both},
    {30, 3, &kMoth,    36, path::swoop,  30, Side::Both},
};

inline constexpr Wave kGreenWaves[] = {
    { 0, 9, &kRock,    44, path::drift, Wave::kAnywhere},
    { 2, 4, &kMoth,    34, path::cross,  48, Side::Right},
    { 6, 1, &kSpinner,  1, path::hover,  64, Side::Both,  Prize::Nova},
    { 9, 6, &kDart,    30, path::dive,  Wave::kOverShip},
    {12, 7, &kDrone,   13, path::swoop,  20, Side::Both},
    {15, 4, &kMoth,    30, path::loop,   70, Side::Left,  Prize::Power},
    {18, 1, &kGunship,  1, path::hover,  60, Side::Both},
    {21, 7, &kDrone,   16, path::weave, 120, Side::Left,  Prize::Guard},
    {25, 2, &kSpinner, 90, path::cross,  60, Side::Right},
    {27, 8, &kDart,    22, path::dive,  Wave::kAnywhere},
    {31, 4, &kMoth,    28, path::weave,  56, Side::Both,  Prize::Life},
};

inline constexpr Wave kRedWaves[] = {
    { 0, 9, &kDart,    18, path::dive,  Wave::kAnywhere},
    { 2, 4, &kMoth,    26, path::swoop,  24, Side::Both,  Prize::Power},
    { 6, 1, &kGunship,  1, path::hover,  52, Side::Both},
    { 8, 1, &kSpinner,  1, path::hover, 120, Side::Left,  Prize::Guard},
    {12, 12, &kRock,   30, path::drift, Wave::kAnywhere},
    {14, 7, &kDart,    34, path::dive,  Wave::kOverShip},
    {19, 7, &kDrone,   14, path::loop,   84, Side::Both,  Prize::Nova},
    {21, 2, &kSpinner, 100, path::drift, 44, Side::Both},
    {26, 3, &kGunship, 80, path::cross,  46, Side::Left,  Prize::Power},
    {28, 8, &kDrone,   12, path::swoop,  16, Side::Both},
    {32, 5, &kMoth,    24, path::loop,   66, Side::Right, Prize::Guard},
};

inline constexpr std::array<Sector, 3> kSectors = {{
    {"THE BLUE RINGS", assets::skyBlue,  assets::planetRinged, 178, &music::kLaunch, kBlueWaves,  &kCrab},
    {"MOTH SHOALS",    assets::skyGreen, assets::planetOcean,   52, &music::kDrift,  kGreenWaves, &kQueen},
    {"THE FORGE",      assets::skyRed,   assets::planetMolten, 186, &music::kForge,  kRedWaves,   &kCore},
}};
// clang-format on

}  // namespace starling

// The program's colours.
#pragma once

#include <daub.h>

#include <array>

namespace life::theme {

inline constexpr daub::Color kOutside{0};
inline constexpr daub::Color kDead{1};
inline constexpr daub::Color kLine{2};
inline constexpr daub::Color kAlive{3};
inline constexpr daub::Color kAccent{4};
inline constexpr daub::Color kPanel{5};
inline constexpr daub::Color kText{6};
inline constexpr daub::Color kFaintText{7};

inline constexpr std::array<daub::Rgb565, 8> kColors = {
    daub::rgb(0x000000), daub::rgb(0x101820), daub::rgb(0x203040), daub::rgb(0x78E8A8),
    daub::rgb(0xF8B848), daub::rgb(0x283848), daub::rgb(0xF0F4F8), daub::rgb(0xA0B0C0)};

}  // namespace life::theme

// Built-in palettes in the styles of three consoles, and ways to recolour art with them.
// All of it can be worked out at compile time, and only what a game names takes flash.
//
//     palette.setBank(0, daub::palettes::kPico8);
//     palette.setBank(1, daub::matchBrightness(kHeroColors, daub::palettes::kGameBoy));
#pragma once

#include <algorithm>
#include <array>
#include <climits>
#include <cstddef>

#include "daub/graphics/color.h"

namespace daub {
namespace palettes {

/// The colours of Lexaloffle's PICO-8, in its order. `Color`'s names fit, but `Cyan` is lavender.
inline constexpr std::array<Rgb565, 16> kPico8 = {
    rgb(0x000000), rgb(0x1D2B53), rgb(0x7E2553), rgb(0x008751), rgb(0xAB5236), rgb(0x5F574F),
    rgb(0xC2C3C7), rgb(0xFFF1E8), rgb(0xFF004D), rgb(0xFFA300), rgb(0xFFEC27), rgb(0x00E436),
    rgb(0x29ADFF), rgb(0x83769C), rgb(0xFF77A8), rgb(0xFFCCAA)};

/// The four greens of a Game Boy, and the four greys of a Game Boy Pocket, darkest first.
inline constexpr std::array<Rgb565, 4> kGameBoy = {rgb(0x102818), rgb(0x386030), rgb(0x80A040),
                                                   rgb(0xD0E088)};
inline constexpr std::array<Rgb565, 4> kGameBoyPocket = {rgb(0x202420), rgb(0x585C48),
                                                         rgb(0x989C80), rgb(0xD0D4B8)};

/// Indexed by the NES's own colour numbers: the high digit is the brightness, 0 to 3, and the low
/// one the hue. Hue 0 is grey, 1 to C run from blue through red to green, and 0x0F is black.
inline constexpr std::array<Rgb565, 64> kNes = {
    rgb(0x606060), rgb(0x002488), rgb(0x140CA8), rgb(0x3800A0), rgb(0x580074), rgb(0x680034),
    rgb(0x640400), rgb(0x4C1C00), rgb(0x283000), rgb(0x044400), rgb(0x004C00), rgb(0x00480C),
    rgb(0x003850), rgb(0x000000), rgb(0x000000), rgb(0x000000), rgb(0xA8A8A8), rgb(0x1458E4),
    rgb(0x4038FC), rgb(0x7820FC), rgb(0xA014C8), rgb(0xB8186C), rgb(0xB02C10), rgb(0x904C00),
    rgb(0x606C00), rgb(0x2C8400), rgb(0x049000), rgb(0x008834), rgb(0x007494), rgb(0x000000),
    rgb(0x000000), rgb(0x000000), rgb(0xFCFCFC), rgb(0x60A8FC), rgb(0x9088FC), rgb(0xC86CFC),
    rgb(0xF460FC), rgb(0xFC68C0), rgb(0xFC7C5C), rgb(0xE49C14), rgb(0xB0BC00), rgb(0x7CD800),
    rgb(0x50E42C), rgb(0x3CDC84), rgb(0x40C8E8), rgb(0x484848), rgb(0x000000), rgb(0x000000),
    rgb(0xFCFCFC), rgb(0xBCD8FC), rgb(0xD0CCFC), rgb(0xE8C0FC), rgb(0xF8BCFC), rgb(0xFCC0E4),
    rgb(0xFCC8BC), rgb(0xF4D498), rgb(0xDCE488), rgb(0xC8EC8C), rgb(0xB4F0A4), rgb(0xACF0CC),
    rgb(0xACE8F4), rgb(0xB0B0B0), rgb(0x000000), rgb(0x000000)};

/// A bank from NES colour numbers: `nes<0x0F, 0x16, 0x27, 0x18>`.
template <std::size_t... Numbers>
inline constexpr std::array<Rgb565, sizeof...(Numbers)> nes = {std::get<Numbers>(kNes)...};

}  // namespace palettes

namespace detail {

constexpr int channelOf(Rgb565 color, int shift) {
    return static_cast<int>(color.rgb888() >> shift & 0xFF);
}

/// 0 to 255, as the eye weighs the channels.
constexpr int brightnessOf(Rgb565 color) {
    return (77 * channelOf(color, 16) + 150 * channelOf(color, 8) + 29 * channelOf(color, 0)) >> 8;
}

/// A place in a space where colours that look alike lie close together. Hue counts for more than
/// its strength, or muted greens and blues would all be nearest to a small palette's greys.
constexpr std::array<int, 5> looksOf(Rgb565 color) {
    const int red = channelOf(color, 16);
    const int green = channelOf(color, 8);
    const int redness = red - green;
    const int yellowness = (red + green) / 2 - channelOf(color, 0);
    const int strength = 56 + std::max({redness, -redness, yellowness, -yellowness});
    return {brightnessOf(color), redness / 3, yellowness / 3, 110 * redness / strength,
            110 * yellowness / strength};
}

constexpr int distanceBetween(Rgb565 a, Rgb565 b) {
    const std::array<int, 5> from = looksOf(a);
    const std::array<int, 5> to = looksOf(b);
    int sum = 0;
    for (std::size_t i = 0; i < from.size(); ++i) sum += (from[i] - to[i]) * (from[i] - to[i]);
    return sum;
}

}  // namespace detail

/// Each of `colors`, replaced by the one in `choices` that looks most like it.
template <std::size_t Count, std::size_t Choices>
constexpr std::array<Rgb565, Count> matchColors(const std::array<Rgb565, Count>& colors,
                                                const std::array<Rgb565, Choices>& choices) {
    static_assert(Choices > 0, "there must be at least one colour to choose");
    std::array<Rgb565, Count> matches{};
    for (std::size_t i = 0; i < Count; ++i) {
        int least = INT_MAX;
        for (const Rgb565 choice : choices) {
            const int distance = detail::distanceBetween(colors[i], choice);
            if (distance < least) matches[i] = choice;
            least = std::min(least, distance);
        }
    }
    return matches;
}

/// Each of `colors`, replaced by a shade of `ramp`, whose shades share out black to white evenly.
template <std::size_t Count, std::size_t Shades>
constexpr std::array<Rgb565, Count> matchBrightness(const std::array<Rgb565, Count>& colors,
                                                    const std::array<Rgb565, Shades>& ramp) {
    static_assert(Shades > 0, "a ramp needs at least one shade");
    std::array<Rgb565, Count> matches{};
    for (std::size_t i = 0; i < Count; ++i) {
        matches[i] = ramp[static_cast<std::size_t>(detail::brightnessOf(colors[i])) * Shades / 256];
    }
    return matches;
}

}  // namespace daub

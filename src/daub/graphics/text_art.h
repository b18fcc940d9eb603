// Images drawn as text in the source, and packed at compile time:
//
//     constexpr char kBallArt[] = R"(
//         .77.
//         7887
//         .77.
//     )";
//     constexpr daub::Image kBall = daub::imageFromText<kBallArt>;
//
// A hexadecimal digit is a pixel, '.' is 0 and '#' is 1. Spaces and empty lines are ignored.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "daub/graphics/image.h"

namespace daub {
namespace detail {

constexpr bool isArtSpace(char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; }

/// -1 for a character that is no pixel.
constexpr int artPixel(char c) {
    if (c == '.' || c == '#') return c == '#' ? 1 : 0;
    if (c >= '0' && c <= '9') return c - '0';
    const int lower = c | 0x20;
    return lower >= 'a' && lower <= 'f' ? lower - 'a' + 10 : -1;
}

struct ArtShape {
    Size size;
    int depth = 1;
    bool hasEvenRows = true;
    bool hasOnlyPixels = true;
};

constexpr ArtShape measureArt(std::string_view art) {
    ArtShape shape;
    int width = 0;
    for (std::size_t i = 0; i <= art.size(); ++i) {
        const char c = i < art.size() ? art[i] : '\n';
        if (!isArtSpace(c)) {
            ++width;
            shape.hasOnlyPixels = shape.hasOnlyPixels && artPixel(c) >= 0;
            while (artPixel(c) >= 1 << shape.depth) shape.depth *= 2;
        } else if (c == '\n' && width > 0) {
            if (shape.size.height++ == 0) shape.size.width = width;
            shape.hasEvenRows = shape.hasEvenRows && width == shape.size.width;
            width = 0;
        }
    }
    return shape;
}

/// A frame size of zero means the whole picture.
template <const auto& Art, int FrameWidth, int FrameHeight>
constexpr auto packArt() {
    constexpr std::string_view kText(Art, sizeof(Art) - 1);
    constexpr ArtShape kShape = measureArt(kText);
    static_assert(kShape.size.height > 0, "this text art has no pixels");
    static_assert(kShape.hasOnlyPixels, "text art may hold only 0-9, a-f, '.', '#' and spaces");
    static_assert(kShape.hasEvenRows, "every row of text art needs the same number of pixels");
    constexpr Size kFrame = FrameWidth == 0 ? kShape.size : Size{FrameWidth, FrameHeight};
    static_assert(isSize(kFrame) && kShape.size.width % kFrame.width == 0 &&
                      kShape.size.height % kFrame.height == 0,
                  "this text art is not a whole number of frames across and down");
    constexpr int kAcross = kShape.size.width / kFrame.width;
    constexpr int kFrames = kAcross * (kShape.size.height / kFrame.height);

    std::array<char, sizeof(Art)> pixels{};
    char* next = pixels.data();
    for (const char c : kText) {
        if (!isArtSpace(c)) *next++ = c;
    }
    std::array<std::uint32_t, imageWords(kFrame, kShape.depth, kFrames)> words{};
    for (int frame = 0; frame < kFrames; ++frame) {
        const int stride = kShape.size.width;
        const int corner =
            frame / kAcross * kFrame.height * stride + frame % kAcross * kFrame.width;
        const char* origin = pixels.data() + corner;
        packImage(words.data() + imageWords(kFrame, kShape.depth, frame), kFrame, kShape.depth,
                  [=](int x, int y) { return artPixel(origin[y * stride + x]); });
    }
    return words;
}

template <const auto& Art, int FrameWidth, int FrameHeight>
inline constexpr auto kPackedArt = packArt<Art, FrameWidth, FrameHeight>();

}  // namespace detail

/// Cuts the art into frames, left to right and then downwards, at the least depth that serves.
template <const auto& Art, int FrameWidth, int FrameHeight>
inline constexpr Sheet sheetFromText{constant<detail::kPackedArt<Art, FrameWidth, FrameHeight>>};

template <const auto& Art>
inline constexpr Image imageFromText = sheetFromText<Art, 0, 0>[0];

}  // namespace daub

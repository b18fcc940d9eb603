// Pictures in full colour, as the editors hold them, and what the editors do to them.
#pragma once

#include <cstdint>
#include <vector>

#include "daub/graphics/image.h"
#include "session.h"

namespace daub::convert {

/// Not premultiplied.
struct Rgba {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 0;

    static constexpr Rgba of(int r, int g, int b, int a = 255) {
        return {static_cast<std::uint8_t>(r), static_cast<std::uint8_t>(g),
                static_cast<std::uint8_t>(b), static_cast<std::uint8_t>(a)};
    }
    /// Whether it is drawn, since Daub has no partial transparency.
    constexpr bool isSolid() const { return a >= 128; }
    constexpr std::uint32_t argb() const {
        return static_cast<std::uint32_t>(a) << 24 |
               static_cast<std::uint32_t>(r << 16 | g << 8 | b);
    }
};

inline constexpr Rgba kWhite = Rgba::of(255, 255, 255);

/// From "RRGGBB" or "AARRGGBB", with or without a '#'.
Rgba parseColor(std::string_view text);
/// The product of two shares of 255, rounded.
constexpr int scale255(int a, int b) {
    const int product = a * b + 128;
    return ((product >> 8) + product) >> 8;
}
/// Channel by channel, as a tint does.
Rgba multiply(Rgba a, Rgba b);

/// In Aseprite's order.
enum class Blend {
    Normal,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    Dodge,
    Burn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
    Hue,
    Saturation,
    Color,
    Luminosity,
    Add,
    Subtract,
    Divide,
};

Rgba blend(Rgba below, Rgba above, int opacity, Blend mode);

struct Picture {
    Size size;
    std::vector<Rgba> pixels;

    Picture() = default;
    /// Counts against the session's limits.
    Picture(Session& session, Size extent, Rgba fill = {});

    Rect rect() const { return {0, 0, size.width, size.height}; }
    Rgba& at(int x, int y) { return pixels[static_cast<std::size_t>(y * size.width + x)]; }
    Rgba at(int x, int y) const { return pixels[static_cast<std::size_t>(y * size.width + x)]; }

    /// Lays another over this one.
    void draw(const Picture& above, Point position, int opacity = 255, Blend mode = Blend::Normal);
    /// Makes one opaque colour transparent.
    void removeColor(Rgba key);
};

/// Whatever lies outside the picture is transparent.
Picture cropped(Session& session, const Picture& picture, const Rect& part);
Picture flipped(Session& session, const Picture& picture, Flip flip);
Size flippedSize(Size size, Flip flip);

/// Scales, then shifts, then turns clockwise about the origin.
struct Warp {
    double scaleX = 1;
    double scaleY = 1;
    double shiftX = 0;
    double shiftY = 0;
    double degrees = 0;

    struct Position {
        double x;
        double y;
    };
    Position apply(double x, double y) const;
    /// The pixels that a picture of this size comes to cover.
    Rect cover(Size size) const;
};

/// Fills `warp.cover(picture.size)` with the nearest pixels, so no colour is added.
Picture warped(Session& session, const Picture& picture, const Warp& warp);

/// Equal frames in rows and columns.
struct FrameGrid {
    Size frame;
    int margin = 0;
    int spacing = 0;

    /// The columns and rows of whole frames in a picture of this size.
    Size fit(Size picture) const;
    Rect rectOf(int index, Size picture) const;
};

}  // namespace daub::convert

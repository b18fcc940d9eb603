#include "picture.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace daub::convert {
namespace {

constexpr double kRadiansPerDegree = 3.14159265358979323846 / 180;

using Channels = std::array<double, 3>;

int divide255(int a, int b) { return a == 0 ? 0 : a >= b ? 255 : (a * 255 + b / 2) / b; }
int screen(int a, int b) { return a + b - scale255(a, b); }
int hardLight(int below, int above) {
    return above < 128 ? scale255(below, 2 * above) : screen(below, 2 * above - 255);
}

int softLight(int below, int above) {
    const double b = below / 255.0;
    const double pull = 2 * above / 255.0 - 1;
    const double lifted = b <= 0.25 ? ((16 * b - 12) * b + 4) * b : std::sqrt(b);
    return static_cast<int>(std::lround(255 * (b + pull * (pull <= 0 ? b * (1 - b) : lifted - b))));
}

int mixChannel(int below, int above, Blend mode) {
    switch (mode) {
        case Blend::Multiply: return scale255(below, above);
        case Blend::Screen: return screen(below, above);
        case Blend::Overlay: return hardLight(above, below);
        case Blend::Darken: return std::min(below, above);
        case Blend::Lighten: return std::max(below, above);
        case Blend::Dodge: return divide255(below, 255 - above);
        case Blend::Burn: return 255 - divide255(255 - below, above);
        case Blend::HardLight: return hardLight(below, above);
        case Blend::SoftLight: return softLight(below, above);
        case Blend::Difference: return std::abs(below - above);
        case Blend::Exclusion: return below + above - 2 * scale255(below, above);
        case Blend::Add: return std::min(below + above, 255);
        case Blend::Subtract: return std::max(below - above, 0);
        case Blend::Divide: return divide255(below, above);
        default: return above;
    }
}

// The four modes that mix whole colours follow the W3C's "Compositing and Blending".
double lowest(const Channels& c) { return std::min({c[0], c[1], c[2]}); }
double highest(const Channels& c) { return std::max({c[0], c[1], c[2]}); }
double luminosity(const Channels& c) { return 0.3 * c[0] + 0.59 * c[1] + 0.11 * c[2]; }

Channels withSaturationOf(const Channels& model, Channels color) {
    const double low = lowest(color);
    const double range = highest(color) - low;
    for (double& c : color) {
        c = range > 0 ? (c - low) * (highest(model) - lowest(model)) / range : 0;
    }
    return color;
}

Rgba withLuminosityOf(const Channels& model, Channels color) {
    const double target = luminosity(model);
    const double shift = target - luminosity(color);
    for (double& c : color) c += shift;
    double squeeze = 1;
    if (lowest(color) < -1e-6) squeeze = target / (target - lowest(color));
    if (highest(color) > 255 + 1e-6) squeeze = (255 - target) / (highest(color) - target);
    const auto channel = [&](double c) {
        return std::clamp(static_cast<int>(target + (c - target) * squeeze + 1e-6), 0, 255);
    };
    return Rgba::of(channel(color[0]), channel(color[1]), channel(color[2]));
}

Rgba mixColor(Rgba below, Rgba above, Blend mode) {
    const Channels b = {1.0 * below.r, 1.0 * below.g, 1.0 * below.b};
    const Channels a = {1.0 * above.r, 1.0 * above.g, 1.0 * above.b};
    switch (mode) {
        case Blend::Hue: return withLuminosityOf(b, withSaturationOf(b, a));
        case Blend::Saturation: return withLuminosityOf(b, withSaturationOf(a, b));
        case Blend::Color: return withLuminosityOf(b, a);
        case Blend::Luminosity: return withLuminosityOf(a, b);
        default:
            return Rgba::of(mixChannel(below.r, above.r, mode), mixChannel(below.g, above.g, mode),
                            mixChannel(below.b, above.b, mode));
    }
}

Rgba over(Rgba below, Rgba above, int alpha) {
    const int total = screen(below.a, alpha);
    const auto channel = [&](int from, int to) { return from + (to - from) * alpha / total; };
    return Rgba::of(channel(below.r, above.r), channel(below.g, above.g), channel(below.b, above.b),
                    total);
}

Rgba towards(Rgba from, Rgba to, int share) {
    const auto channel = [&](int a, int b) { return a + scale255(b - a, share); };
    return Rgba::of(channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), from.a);
}

}  // namespace

Rgba parseColor(std::string_view text) {
    const std::string_view digits = text.substr(!text.empty() && text[0] == '#' ? 1 : 0);
    const char* end = digits.data() + digits.size();
    std::uint32_t value = 0;
    if ((digits.size() != 6 && digits.size() != 8) ||
        std::from_chars(digits.data(), end, value, 16).ptr != end) {
        fail(quote(text), " is not a colour such as #FF8800");
    }
    const auto byte = [&](int shift) { return static_cast<int>(value >> shift & 255); };
    return Rgba::of(byte(16), byte(8), byte(0), digits.size() == 8 ? byte(24) : 255);
}

Rgba multiply(Rgba a, Rgba b) {
    return Rgba::of(scale255(a.r, b.r), scale255(a.g, b.g), scale255(a.b, b.b), scale255(a.a, b.a));
}

Rgba blend(Rgba below, Rgba above, int opacity, Blend mode) {
    const int alpha = scale255(above.a, opacity);
    if (alpha == 0) return below;
    if (below.a == 0) return Rgba::of(above.r, above.g, above.b, alpha);
    const Rgba plain = over(below, above, alpha);
    if (mode == Blend::Normal) return plain;
    // As in Aseprite, a mode counts only so far as there is something below to mix with.
    const Rgba mixed = over(below, mixColor(below, above, mode), alpha);
    return towards(towards(plain, mixed, below.a), mixed, scale255(below.a, alpha));
}

Picture::Picture(Session& session, Size extent, Rgba fill) : size(extent) {
    session.spendPixels(size);
    pixels.assign(static_cast<std::size_t>(area(size)), fill);
}

void Picture::draw(const Picture& above, Point position, int opacity, Blend mode) {
    const Rect part = rect().intersection(above.rect().moved(position));
    for (int y = part.y; y < part.bottom(); ++y) {
        for (int x = part.x; x < part.right(); ++x) {
            at(x, y) = blend(at(x, y), above.at(x - position.x, y - position.y), opacity, mode);
        }
    }
}

void Picture::removeColor(Rgba key) {
    key.a = 255;
    for (Rgba& pixel : pixels) {
        if (pixel.argb() == key.argb()) pixel = {};
    }
}

Picture cropped(Session& session, const Picture& picture, const Rect& part) {
    Picture result(session, part.size());
    result.draw(picture, {-part.x, -part.y});
    return result;
}

Size flippedSize(Size size, Flip flip) {
    return has(flip, Flip::Diagonal) ? Size{size.height, size.width} : size;
}

Picture flipped(Session& session, const Picture& picture, Flip flip) {
    Picture result(session, flippedSize(picture.size, flip));
    for (int y = 0; y < result.size.height; ++y) {
        for (int x = 0; x < result.size.width; ++x) {
            const int u = has(flip, Flip::X) ? result.size.width - 1 - x : x;
            const int v = has(flip, Flip::Y) ? result.size.height - 1 - y : y;
            result.at(x, y) = has(flip, Flip::Diagonal) ? picture.at(v, u) : picture.at(u, v);
        }
    }
    return result;
}

Warp::Position Warp::apply(double x, double y) const {
    const double cos = std::cos(degrees * kRadiansPerDegree);
    const double sin = std::sin(degrees * kRadiansPerDegree);
    x = x * scaleX + shiftX;
    y = y * scaleY + shiftY;
    return {x * cos - y * sin, x * sin + y * cos};
}

Rect Warp::cover(Size size) const {
    const Position a = apply(0, 0);
    const Position b = apply(size.width, 0);
    const Position c = apply(0, size.height);
    const Position d = apply(size.width, size.height);
    const auto [left, right] = std::minmax({a.x, b.x, c.x, d.x});
    const auto [top, bottom] = std::minmax({a.y, b.y, c.y, d.y});
    return {toPixel(left), toPixel(top), std::max(toPixel(right) - toPixel(left), 1),
            std::max(toPixel(bottom) - toPixel(top), 1)};
}

Picture warped(Session& session, const Picture& picture, const Warp& warp) {
    // A centre that falls on the edge between two pixels takes the earlier.
    constexpr double kNudge = 1e-7;
    const Rect cover = warp.cover(picture.size);
    const Warp back = {1, 1, cover.x + 0.5, cover.y + 0.5, -warp.degrees};
    Picture result(session, cover.size());
    if (warp.scaleX == 0 || warp.scaleY == 0) return result;
    for (int y = 0; y < cover.height; ++y) {
        for (int x = 0; x < cover.width; ++x) {
            const Warp::Position unturned = back.apply(x, y);
            const double u = (unturned.x - warp.shiftX) / warp.scaleX - kNudge;
            const double v = (unturned.y - warp.shiftY) / warp.scaleY - kNudge;
            if (u >= 0 && v >= 0 && u < picture.size.width && v < picture.size.height) {
                result.at(x, y) = picture.at(static_cast<int>(u), static_cast<int>(v));
            }
        }
    }
    return result;
}

Size FrameGrid::fit(Size picture) const {
    if (frame.width <= 0 || frame.height <= 0 || margin < 0 || spacing < 0) {
        fail("cannot cut pieces of ", frame, " with margin ", margin, " and spacing ", spacing);
    }
    const auto count = [&](int whole, int piece) {
        return std::max(whole - margin + spacing, 0) / (piece + spacing);
    };
    return {count(picture.width, frame.width), count(picture.height, frame.height)};
}

Rect FrameGrid::rectOf(int index, Size picture) const {
    const int columns = fit(picture).width;
    return {margin + index % columns * (frame.width + spacing),
            margin + index / columns * (frame.height + spacing), frame.width, frame.height};
}

}  // namespace daub::convert

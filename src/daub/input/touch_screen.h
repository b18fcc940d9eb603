// A touch controller's readings as a steady pointer, in the pixels of a panel in any rotation.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "daub/display/panel.h"
#include "daub/input/button.h"
#include "daub/input/touch_chips.h"

namespace daub {

/// Maps a controller's units to the pixels of the unrotated glass. It allows for offset, scale,
/// mirrored or exchanged axes and a sensor that sits askew. It is plain data, so it can be saved.
struct TouchCalibration {
    using Triangle = std::array<Point, 3>;

    /// From three readings and the pixels that were touched. Nothing if either three are nearly in
    /// a line, or a number is beyond 8191.
    static constexpr std::optional<TouchCalibration> from(const Triangle& raw,
                                                          const Triangle& pixels) {
        if (!isWide(raw) || !isWide(pixels)) return std::nullopt;
        const Point u = raw[1] - raw[0];
        const Point v = raw[2] - raw[0];
        const Point p = pixels[1] - pixels[0];
        const Point q = pixels[2] - pixels[0];
        const auto solved = [&](int a, int b, int c, int d) {
            return static_cast<int>((std::int64_t{a} * b - std::int64_t{c} * d) * kOne /
                                    cross(u, v));
        };
        return TouchCalibration{raw[0],
                                pixels[0],
                                {solved(p.x, v.y, q.x, u.y), solved(p.y, v.y, q.y, u.y)},
                                {solved(q.x, u.x, p.x, v.x), solved(q.y, u.x, p.y, v.x)}};
    }

    constexpr Point toPixel(Point raw) const {
        const auto along = [&](int origin, int byX, int byY) {
            const std::int64_t offset = (std::int64_t{raw.x} - rawOrigin.x) * byX +
                                        (std::int64_t{raw.y} - rawOrigin.y) * byY;
            return static_cast<int>(origin + ((offset + kOne / 2) >> 16));
        };
        return {along(pixelOrigin.x, perX.x, perY.x), along(pixelOrigin.y, perX.y, perY.y)};
    }

    static constexpr int kOne = 1 << 16;

    // The defaults change nothing, which suits most capacitive screens.
    Point rawOrigin = {};
    Point pixelOrigin = {};
    Point perX = {kOne, 0};  ///< pixels for each unit of the controller's x, in 65536ths
    Point perY = {0, kOne};

private:
    static constexpr std::int64_t cross(Point a, Point b) {
        return std::int64_t{a.x} * b.y - std::int64_t{a.y} * b.x;
    }
    // Whether its height is more than an eighth of its longest side.
    static constexpr bool isWide(const Triangle& corners) {
        std::int64_t longest = 0;
        for (const Point corner : corners) {
            if (!Rect{-8191, -8191, 16383, 16383}.contains(corner)) return false;
        }
        for (std::size_t i = 0; i < 3; ++i) {
            const Point side = corners[i] - corners[(i + 1) % 3];
            longest = std::max(longest, cross(side, {-side.y, side.x}));
        }
        const std::int64_t area = cross(corners[1] - corners[0], corners[2] - corners[0]);
        return (area < 0 ? -area : area) * 8 > std::max<std::int64_t>(longest, 64);
    }
};

class TouchScreen {
public:
    explicit TouchScreen(TouchChip& chip, const TouchCalibration& calibration = {})
        : chip_(chip), calibration_(calibration) {}

    /// Adds the fingers to `input`, as the pointer. `display` gives the glass and its rotation now.
    /// A controller that does not answer is logged once, and has no fingers.
    void read(RawInput& input, const PanelSettings& display);

    /// The first finger's last place in the controller's own units, smoothed: for `calibrate`.
    Point raw() const { return raw_; }
    /// Of the display, as the last `read` found it.
    Size pictureSize() const { return picture_; }
    /// From what `raw` gave for three targets, which are in the display's pixels as it is turned
    /// now. False, with nothing changed, if they will not do; ask for them again.
    bool calibrate(const TouchCalibration::Triangle& raw,
                   const TouchCalibration::Triangle& targets);
    const TouchCalibration& calibration() const { return calibration_; }
    void setCalibration(const TouchCalibration& calibration) { calibration_ = calibration; }

private:
    struct Finger {
        Point at;       // on the unrotated glass
        int grace = 0;  // readings for which it is still down without being felt
    };

    TouchChip& chip_;
    TouchCalibration calibration_;
    std::array<Finger, 2> fingers_ = {};
    Point raw_;
    Size glass_;
    Size picture_;
    Rotation rotation_ = Rotation::None;
    bool isAnswering_ = true;
};

}  // namespace daub

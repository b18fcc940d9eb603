#include "daub/input/touch_screen.h"

#include <algorithm>
#include <utility>

#include "daub/base/log.h"

namespace daub {

void TouchScreen::read(RawInput& input, const PanelSettings& display) {
    constexpr int kGrace = 2;   // so one reading that is missed does not end a drag
    constexpr int kWobble = 2;  // pixels by which a finger must move before the pointer does
    glass_ = display.panel.glass.size();
    rotation_ = display.rotation;
    picture_ = display.pictureSize();
    const std::optional<Fingers> felt = chip_.read();
    if (std::exchange(isAnswering_, felt.has_value()) && !felt) {
        logError("the touch controller does not answer; check its wiring");
    }
    for (std::size_t i = 0; i < fingers_.size(); ++i) {
        Finger& finger = fingers_[i];
        if (const std::optional<Point> raw = felt ? (*felt)[i] : std::nullopt) {
            const Point at = calibration_.toPixel(*raw);
            const bool wasMissed = finger.grace == kGrace - 1;
            if (wasMissed && !Rect{finger.at.x, finger.at.y, 1, 1}.grown(24).contains(at)) {
                finger.grace = 0;  // it is another finger, so the last one must be seen to lift
                continue;
            }
            const bool isNew = finger.grace == 0;
            const auto follow = [isNew](int from, int to) {
                return isNew ? to : std::clamp(from, to - kWobble, to + kWobble);
            };
            finger = {{follow(finger.at.x, at.x), follow(finger.at.y, at.y)}, kGrace};
            if (i == 0) raw_ = isNew ? *raw : Point{(raw_.x + raw->x) / 2, (raw_.y + raw->y) / 2};
        } else if (finger.grace > 0) {
            --finger.grace;
        }
        if (finger.grace == 0) continue;
        const Point onGlass = {std::clamp(finger.at.x, 0, glass_.width - 1),
                               std::clamp(finger.at.y, 0, glass_.height - 1)};
        (i == 0 ? input.pointer : input.secondFinger) =
            detail::seenFrom(rotation_, onGlass, glass_);
        if (i == 0) input.down.set(Button::Pointer);
    }
}

bool TouchScreen::calibrate(const TouchCalibration::Triangle& raw,
                            const TouchCalibration::Triangle& targets) {
    const auto back = static_cast<Rotation>((4 - static_cast<int>(rotation_)) % 4);
    TouchCalibration::Triangle pixels = targets;
    for (Point& pixel : pixels)
        pixel = detail::seenFrom(back, pixel, detail::turned(glass_, rotation_));
    const std::optional<TouchCalibration> found = TouchCalibration::from(raw, pixels);
    if (found) calibration_ = *found;
    return found.has_value();
}

}  // namespace daub

// A scene that asks for three touches, calibrates a touch screen by them, and pops itself.
#pragma once

#include <cstddef>
#include <optional>

#include "daub/base/log.h"
#include "daub/display/viewport.h"
#include "daub/engine/tick.h"
#include "daub/input/touch_screen.h"

namespace daub {

class TouchCalibrator final : public Scene {
public:
    /// A game that is `scaled` says how, so that the targets can be found on the panel. If it does
    /// not, the scene logs an error and pops itself at once.
    explicit TouchCalibrator(TouchScreen& touch, std::optional<Scaling> scaling = {})
        : touch_(touch), scaling_(scaling) {}

    static TouchCalibration::Triangle targetsOn(Size screen) {
        const auto at = [screen](int x, int y) {
            return Point{screen.width * x / 8, screen.height * y / 8};
        };
        return {at(1, 1), at(7, 4), at(3, 7)};
    }

private:
    void enter(Tick& /*tick*/) override {
        next_ = 0;
        isPressed_ = hasFailed_ = false;
    }

    void update(Tick& tick) override {
        if (!scaling_ && tick.size != touch_.pictureSize()) {
            logError("TouchCalibrator: the game is scaled, so give it the same Scaling");
            return tick.scenes.pop();
        }
        tick.sleep();
        if (tick.input.pressed(Button::Pointer)) isPressed_ = true;
        if (!isPressed_ || !tick.input.released(Button::Pointer)) return;
        isPressed_ = false;
        readings_[next_] = touch_.raw();
        next_ = (next_ + 1) % readings_.size();
        if (next_ != 0) return;
        const Viewport view(touch_.pictureSize(), {tick.size, scaling_.value_or(Scaling::None)});
        TouchCalibration::Triangle targets = targetsOn(tick.size);
        for (Point& target : targets) target = view.toPanel({target.x, target.y, 1, 1}).center();
        hasFailed_ = !touch_.calibrate(readings_, targets);
        if (!hasFailed_) tick.scenes.pop();
    }

    void draw(Renderer& r) const override {
        const Point target = targetsOn(r.size())[next_];
        const Color color = isPressed_ ? Color::Yellow : Color::White;
        r.fillRect(target.x - 8, target.y, 17, 1, color);
        r.fillRect(target.x, target.y - 8, 1, 17, color);
        r.drawText(hasFailed_ ? "Please try again" : "Touch the cross", r.width() / 2,
                   r.height() / 3, Color::Gray, TextStyle().centered());
    }

    TouchScreen& touch_;
    std::optional<Scaling> scaling_;
    TouchCalibration::Triangle readings_;
    std::size_t next_ = 0;
    bool isPressed_ = false;
    bool hasFailed_ = false;
};

}  // namespace daub

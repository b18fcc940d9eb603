// Gestures, and buttons on the screen. Drag the tile, tap for a ripple, double-tap to call the tile
// over, and hold to change its colour. The pad moves it too. On a desktop the mouse is the finger.
#include <daub.h>

using namespace daub;

namespace {

class Desk : public Scene {
    static constexpr int kRippleRadius = 24;

    TouchPad pad_;
    Gestures gestures_;
    Tween<Point> tile_{{120, 110}};
    Tween<int> ripple_;
    Point rippleAt_;
    int color_ = 0;
    bool isCarried_ = false;
    const char* latest_ = "Touch me";

    Rect tileRect() const { return Rect{tile_.value().x, tile_.value().y, 0, 0}.grown(20); }

    void enter(Tick& tick) override { tick.attach(pad_); }

    void update(Tick& tick) override {
        const Input& input = tick.input;
        gestures_.update(input);
        if (gestures_.tapped()) {
            latest_ = "Tap";
            rippleAt_ = gestures_.origin();
            ripple_.jumpTo(2);
            ripple_.moveTo(tick, kRippleRadius, 400, ease::outQuad);
        }
        if (gestures_.doubleTapped()) {
            latest_ = "Double tap";
            tile_.moveTo(tick, gestures_.origin(), 500, ease::outBack);
        }
        if (gestures_.longPressed()) latest_ = "Long press";
        if (gestures_.longPressed() || input.pressed(Button::A)) color_ = (color_ + 1) % 7;
        if (input.pressed(Button::B)) color_ = (color_ + 6) % 7;
        if (input.pressed(Button::Start)) tile_.moveTo(tick, {120, 110}, 700, ease::outBounce);
        if (gestures_.dragBegan()) {
            latest_ = "Drag";
            isCarried_ = tileRect().contains(gestures_.origin());
        }

        Point motion = {2 * input.axisX(), 2 * input.axisY()};
        if (isCarried_) motion = motion + gestures_.dragMotion();
        if (motion != Point{}) tile_.jumpTo(tile_.value() + motion);
        isCarried_ = isCarried_ && gestures_.isDragging();
        tile_.update(tick);
        ripple_.update(tick);
        tick.sleep();
    }

    void draw(Renderer& r) const override {
        r.clear(Color::Navy);
        r.drawText(latest_, r.width() / 2, 12, Color::White, TextStyle().scaled(2).centered());
        r.fillRect(tileRect(), static_cast<Color>(static_cast<int>(Color::Red) + color_));
        if (isCarried_) r.drawRect(tileRect().grown(2), Color::White);
        if (ripple_.isMoving()) r.drawCircle(rippleAt_, ripple_.value(), Color::Cyan);
    }
};

}  // namespace

Game daub::makeGame() {
    static Desk desk;
    return Game(desk).named("Touch").sized(240, 320);
}

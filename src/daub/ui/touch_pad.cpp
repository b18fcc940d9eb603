#include "daub/ui/touch_pad.h"

#include <cstdlib>
#include <utility>

namespace daub {
namespace {

struct Key {
    Button button;
    std::int8_t x;  // in half keys from the left of the screen, or if negative from the right
    std::int8_t y;  // likewise
    char label;
};

constexpr std::array<Key, 10> kKeys = {{{Button::Up, 2, -6, 0},
                                        {Button::Down, 2, -2, 0},
                                        {Button::Left, 0, -4, 0},
                                        {Button::Right, 4, -4, 0},
                                        {Button::A, -2, -4, 'A'},
                                        {Button::B, -5, -3, 'B'},
                                        {Button::X, -2, -7, 'X'},
                                        {Button::Y, -5, -6, 'Y'},
                                        {Button::Start, -2, 0, '>'},
                                        {Button::Select, 0, 0, '='}}};
constexpr Buttons kDirections =
    Buttons::of({Button::Up, Button::Down, Button::Left, Button::Right});
constexpr int kMargin = 4;

Rect placeOf(Button button, Size screen, int side) {
    const Key& key = kKeys[static_cast<std::size_t>(button)];
    const auto along = [side](int halves, int length) {
        return (halves < 0 ? length - kMargin : kMargin) + halves * side / 2;
    };
    return {along(key.x, screen.width), along(key.y, screen.height), side, side};
}

}  // namespace

int TouchPad::keySize(Size screen) const {
    // Even, so that keys that are placed in halves meet.
    return (style_.keySize > 0 ? std::min(style_.keySize, 1000)
                               : std::min(screen.width, screen.height) / 8) &
           ~1;
}

Rect TouchPad::keyRect(Button button, Size screen) const {
    const bool isThere =
        static_cast<std::size_t>(button) < kKeys.size() && style_.buttons.has(button);
    return isThere ? placeOf(button, screen, keySize(screen)) : Rect{};
}

Buttons TouchPad::keysAt(Point point, bool isSliding) const {
    const int side = keySize(screen_);
    if (side == 0) return {};
    Buttons keys;
    for (const Key& key : kKeys) {
        const Rect area = placeOf(key.button, screen_, side).grown(side / 4);
        keys.set(key.button, key.label != 0 && area.contains(point));
    }
    // The D-pad goes by the angle from its middle, and a thumb may stray from it.
    const Rect hub = placeOf(Button::Up, screen_, side).moved({0, side});
    if ((keys.bits & style_.buttons.bits) == 0 &&
        hub.grown(isSliding ? side * 2 : side + kMargin).contains(point)) {
        const Point offset = point - hub.center();
        const auto leans = [side](int forward, int sideways) {
            return forward > side / 4 && forward * 2 > std::abs(sideways);
        };
        keys.set(Button::Up, leans(-offset.y, offset.x));
        keys.set(Button::Down, leans(offset.y, offset.x));
        keys.set(Button::Left, leans(-offset.x, offset.y));
        keys.set(Button::Right, leans(offset.x, offset.y));
        // This marks the hub, which presses nothing, as the pad's.
        keys.set(Button::Pointer, (style_.buttons.bits & kDirections.bits) != 0);
    }
    return {keys.bits & (style_.buttons.bits | Buttons::of({Button::Pointer}).bits)};
}

void TouchPad::filterInput(RawInput& input) {
    const std::array<std::optional<Point>, 2> points = {
        input.down.has(Button::Pointer) ? input.pointer : std::nullopt, input.secondFinger};
    down_ = {};
    for (std::size_t i = 0; i < points.size(); ++i) {
        Finger& finger = fingers_[i];
        if (!points[i]) {
            finger = Finger::Up;
            continue;
        }
        const Buttons keys = keysAt(*points[i], finger == Finger::OnPad);
        if (finger == Finger::Up) finger = keys.isEmpty() ? Finger::OnGame : Finger::OnPad;
        if (finger == Finger::OnPad) down_.bits |= keys.bits;
    }
    down_.set(Button::Pointer, false);
    input.down.bits |= down_.bits;
    if (fingers_[0] == Finger::OnGame) return;
    const bool isSecondPointing = fingers_[1] == Finger::OnGame;
    if (fingers_[0] == Finger::OnPad || isSecondPointing) {
        input.pointer = isSecondPointing ? points[1] : std::nullopt;
        input.down.set(Button::Pointer, isSecondPointing);
    }
}

void TouchPad::afterUpdate(Tick& tick) {
    screen_ = tick.size;
    if (std::exchange(shown_, down_).bits != down_.bits) tick.drawAnyway();
}

void TouchPad::drawOver(Renderer& r) const {
    for (const Key& key : kKeys) {
        const Rect area = keyRect(key.button, r.size());
        if (area.isEmpty()) continue;
        const Color color = shown_.has(key.button) ? style_.pressed : style_.outline;
        const Point middle = area.center();
        if (key.label != 0) {
            r.drawCircle(middle, area.width / 2 - 1, color);
            r.drawText(std::string_view(&key.label, 1), middle.x - 2, middle.y - 4, color);
            continue;
        }
        const int reach = area.width / 6;
        const Point way = {(key.x - 2) / 2 * reach, (key.y + 4) / 2 * reach};
        const Point across = {way.y, way.x};
        r.drawRect(area, color);
        r.fillTriangle(middle + way, middle - way + across, middle - way - across, color);
    }
}

}  // namespace daub

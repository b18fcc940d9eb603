// A D-pad and buttons on the screen, for a board that has none. They press the ordinary buttons,
// so a game needs only to attach one: `tick.attach(pad)`.
#pragma once

#include <array>
#include <cstdint>

#include "daub/engine/extension.h"
#include "daub/engine/tick.h"

namespace daub {

struct TouchPadStyle {
    /// The side of a key, in pixels. Zero makes it an eighth of the screen's shorter side.
    int keySize = 0;
    /// Which keys there are. The D-pad is there if any of its directions is.
    Buttons buttons = Buttons::of({Button::Up, Button::Down, Button::Left, Button::Right, Button::A,
                                   Button::B, Button::Start});
    Color outline = Color::Gray;
    Color pressed = Color::White;
};

/// A finger that lands on a key belongs to the pad until it lifts, and can slide from key to key.
/// Any other is the game's pointer. Two fingers work at once, on a screen that can feel two.
class TouchPad final : public Extension {
public:
    explicit TouchPad(const TouchPadStyle& style = {}) : style_(style) {}

    /// Where a key is on a screen of this size; empty if the pad lacks it.
    Rect keyRect(Button button, Size screen) const;

private:
    enum class Finger : std::uint8_t { Up, OnPad, OnGame };

    int keySize(Size screen) const;
    Buttons keysAt(Point point, bool isSliding) const;

    void filterInput(RawInput& input) override;
    void beforeUpdate(Tick& tick) override { screen_ = tick.size; }
    void afterUpdate(Tick& tick) override;
    void drawOver(Renderer& r) const override;

    TouchPadStyle style_;
    Size screen_;
    Buttons down_;
    Buttons shown_;
    std::array<Finger, 2> fingers_ = {};
};

}  // namespace daub

// Turns SDL's keyboard, mouse and game controller events into a game's input.
#pragma once

#include <SDL_events.h>

#include <bitset>

#include "daub/base/function_ref.h"
#include "desktop/input_queue.h"

namespace daub::host {

class SdlControls {
public:
    /// `isForTyping` is the game's `hasKeyboard`.
    explicit SdlControls(bool isForTyping) : isForTyping_(isForTyping) {}

    /// `toScreen` takes a pixel of the window to one of a screen of this size.
    void handle(const SDL_Event& event, FunctionRef<Point(Point)> toScreen, Size screen);

    /// Whether `read` would differ from the last time.
    bool hasNews() const { return queue_.hasNews(); }
    RawInput read() { return queue_.read(); }

private:
    void handleDevice(const SDL_Event& event);
    void handleTyping(const SDL_Event& event);
    void handleMouse(const SDL_Event& event, FunctionRef<Point(Point)> toScreen, Size screen);

    bool isForTyping_;
    std::bitset<SDL_NUM_SCANCODES> keys_;
    Buttons pad_;
    Buttons stick_;
    InputQueue queue_;
};

}  // namespace daub::host

// SDL and its one window. The caller keeps the whole picture, so whatever the desktop does to the
// window, it is mended by a copy: the game is not woken, and sends nothing.
#pragma once

#include <SDL.h>

#include <optional>
#include <string>
#include <vector>

#include "daub/base/function_ref.h"
#include "daub/engine/platform.h"
#include "simulator/picture.h"

namespace daub::host {

class NativeSdlWindow {
public:
    /// This and `open` throw a `Failure` that says what to do if there is no display.
    NativeSdlWindow();
    NativeSdlWindow(const NativeSdlWindow&) = delete;
    NativeSdlWindow& operator=(const NativeSdlWindow&) = delete;
    ~NativeSdlWindow();

    void open(const std::string& title, Size size, Size least, bool takesText);
    /// None in the middle of a resize, which ends with an event.
    std::optional<Size> size() const;
    bool isHidden() const;

    bool poll(SDL_Event& event);
    /// `isOver` is asked whenever there may be events, and must poll them.
    void waitUntil(Microseconds deadline, FunctionRef<bool()> isOver);

    /// Copies the parts that changed, or everything if the window has lost what it showed.
    void show(const Picture& picture, Span<const Rect> changes);

private:
    SDL_Window* window_ = nullptr;
    std::vector<SDL_Rect> rects_;
    bool isPictureLost_ = false;
};

}  // namespace daub::host

#include "sdl/native_window.h"

#include <algorithm>
#include <chrono>
#include <string_view>
#include <thread>
#include <utility>

#include "desktop/failure.h"
#include "desktop/window.h"

namespace daub::host {
namespace {

constexpr std::size_t kUsualRects = 256;

[[noreturn]] void failToOpen(const std::string& cause) {
    throw Failure("cannot open a window: " + cause +
                  ".\nRun this on a desktop (DISPLAY or WAYLAND_DISPLAY must be set), or with no "
                  "window:\n  --headless --frames 60 --screenshot out.png");
}

bool losesPicture(const SDL_Event& event) {
    if (event.type != SDL_WINDOWEVENT) {
        return event.type == SDL_RENDER_DEVICE_RESET || event.type == SDL_RENDER_TARGETS_RESET;
    }
    const int what = event.window.event;
    return what == SDL_WINDOWEVENT_EXPOSED || what == SDL_WINDOWEVENT_SHOWN ||
           what == SDL_WINDOWEVENT_RESTORED || what == SDL_WINDOWEVENT_SIZE_CHANGED;
}

void copy(const Picture& picture, const SDL_Rect& rect, const SDL_Surface& surface) {
    auto* const target = static_cast<std::uint8_t*>(surface.pixels) +
                         std::ptrdiff_t{rect.y} * surface.pitch +
                         std::ptrdiff_t{rect.x} * surface.format->BytesPerPixel;
    SDL_ConvertPixels(rect.w, rect.h, SDL_PIXELFORMAT_RGB888, &picture.at(rect.x, rect.y),
                      picture.size.width * 4, surface.format->format, target, surface.pitch);
}

}  // namespace

NativeSdlWindow::NativeSdlWindow() {
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) failToOpen(SDL_GetError());

    // With no display, SDL falls back on a driver whose windows nobody can see.
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    if ((driver == "offscreen" || driver == "dummy") && !SDL_GetHint("SDL_VIDEODRIVER")) {
        SDL_Quit();
        failToOpen("there is no display");
    }
    // X11 can update single rectangles; through OpenGL, every update is the whole window.
    if (driver == "x11") SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);  // if it fails, the keyboard will do
}

// On X11, SDL wakes its own waits with a message to the window, on a second connection. If the
// window is gone when one arrives, Xlib ends the process. Hiding it first waits for the server.
NativeSdlWindow::~NativeSdlWindow() {
    if (window_ != nullptr) SDL_HideWindow(window_);
    SDL_Quit();
}

void NativeSdlWindow::open(const std::string& title, Size size, Size least, bool takesText) {
    window_ = SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                               size.width, size.height, SDL_WINDOW_RESIZABLE);
    if (window_ == nullptr || SDL_GetWindowSurface(window_) == nullptr) failToOpen(SDL_GetError());
    SDL_SetWindowMinimumSize(window_, least.width, least.height);
    takesText ? SDL_StartTextInput() : SDL_StopTextInput();
    rects_.reserve(kUsualRects);
}

std::optional<Size> NativeSdlWindow::size() const {
    const SDL_Surface* const surface = SDL_GetWindowSurface(window_);
    if (surface == nullptr) return std::nullopt;
    return Size{surface->w, surface->h};
}

bool NativeSdlWindow::isHidden() const {
    return (SDL_GetWindowFlags(window_) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED)) != 0;
}

bool NativeSdlWindow::poll(SDL_Event& event) {
    if (SDL_PollEvent(&event) == 0) return false;
    if (losesPicture(event)) isPictureLost_ = true;
    return true;
}

void NativeSdlWindow::waitUntil(Microseconds deadline, FunctionRef<bool()> isOver) {
    // SDL waits in whole milliseconds, so the last of a wait is a plain sleep.
    constexpr Microseconds kPlainSleep = 20'000;
    constexpr Microseconds kLongestWait = 3'600'000'000;
    while (!isOver()) {
        const Microseconds left =
            std::min(deadline - std::min(steadyTime(), deadline), kLongestWait);
        if (left <= kPlainSleep)
            return std::this_thread::sleep_for(std::chrono::microseconds(left));
        SDL_WaitEventTimeout(nullptr, static_cast<int>(left / 1000) - 1);
    }
}

void NativeSdlWindow::show(const Picture& picture, Span<const Rect> changes) {
    const SDL_Surface* const surface = SDL_GetWindowSurface(window_);
    if (surface == nullptr || Size{surface->w, surface->h} != picture.size) {
        isPictureLost_ = true;
        return;
    }
    rects_.clear();
    for (const Rect& r : changes) rects_.push_back({r.x, r.y, r.width, r.height});
    if (std::exchange(isPictureLost_, false)) rects_.assign(1, {0, 0, surface->w, surface->h});
    if (rects_.empty()) return;

    for (const SDL_Rect& rect : rects_) copy(picture, rect, *surface);
    SDL_UpdateWindowSurfaceRects(window_, rects_.data(), static_cast<int>(rects_.size()));
}

}  // namespace daub::host

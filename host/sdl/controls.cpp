#include "sdl/controls.h"

#include <SDL_gamecontroller.h>

#include <array>

#include "daub/base/span.h"
#include "desktop/key_bindings.h"

namespace daub::host {
namespace {

struct Binding {
    int code;
    Button button;
};

constexpr BoundKeys kKeys = {
    SDL_SCANCODE_UP, SDL_SCANCODE_DOWN,   SDL_SCANCODE_LEFT,     SDL_SCANCODE_RIGHT,
    SDL_SCANCODE_W,  SDL_SCANCODE_S,      SDL_SCANCODE_A,        SDL_SCANCODE_D,
    SDL_SCANCODE_Z,  SDL_SCANCODE_SPACE,  SDL_SCANCODE_X,        SDL_SCANCODE_C,
    SDL_SCANCODE_V,  SDL_SCANCODE_RETURN, SDL_SCANCODE_KP_ENTER, SDL_SCANCODE_BACKSPACE};

constexpr std::array<Binding, 10> kPadButtons = {{
    {SDL_CONTROLLER_BUTTON_DPAD_UP, Button::Up},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, Button::Down},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, Button::Left},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, Button::Right},
    {SDL_CONTROLLER_BUTTON_A, Button::A},
    {SDL_CONTROLLER_BUTTON_B, Button::B},
    {SDL_CONTROLLER_BUTTON_X, Button::X},
    {SDL_CONTROLLER_BUTTON_Y, Button::Y},
    {SDL_CONTROLLER_BUTTON_START, Button::Start},
    {SDL_CONTROLLER_BUTTON_BACK, Button::Select},
}};

constexpr std::array<Binding, 3> kMouseButtons = {{
    {SDL_BUTTON_LEFT, Button::Pointer},
    {SDL_BUTTON_RIGHT, Button::PointerRight},
    {SDL_BUTTON_MIDDLE, Button::PointerMiddle},
}};

void setBound(Buttons& buttons, Span<const Binding> bindings, int code, bool isDown) {
    for (const Binding& binding : bindings) {
        if (binding.code == code) buttons.set(binding.button, isDown);
    }
}

char32_t usLetterAt(SDL_Scancode code) {
    const bool isLetter = code >= SDL_SCANCODE_A && code <= SDL_SCANCODE_Z;
    return isLetter ? static_cast<char32_t>('a' + code - SDL_SCANCODE_A) : 0;
}

// It lets go nearer the centre than it takes hold, so a stick at the threshold does not chatter.
void tilt(Buttons& stick, Button less, Button more, int value) {
    const auto threshold = [&](Button button) { return stick.has(button) ? 12000 : 16000; };
    stick.set(less, -value > threshold(less));
    stick.set(more, value > threshold(more));
}

}  // namespace

void SdlControls::handle(const SDL_Event& event, FunctionRef<Point(Point)> toScreen, Size screen) {
    handleDevice(event);
    const Buttons keys = buttonsOf(kKeys, isForTyping_, [&](int code) { return keys_[code]; });
    queue_.setKeys({keys.bits | pad_.bits | stick_.bits});
    if (isForTyping_) handleTyping(event);
    handleMouse(event, toScreen, screen);
}

void SdlControls::handleDevice(const SDL_Event& event) {
    switch (event.type) {
        case SDL_QUIT: queue_.quit(); break;
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            keys_[event.key.keysym.scancode] = event.type == SDL_KEYDOWN;
            if (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE && !isForTyping_) {
                queue_.quit();
            }
            break;
        case SDL_CONTROLLERDEVICEADDED: SDL_GameControllerOpen(event.cdevice.which); break;
        case SDL_CONTROLLERDEVICEREMOVED:
            SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
            pad_ = stick_ = {};
            break;
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            setBound(pad_, kPadButtons, event.cbutton.button, event.cbutton.state == SDL_PRESSED);
            break;
        case SDL_CONTROLLERAXISMOTION:
            if (event.caxis.axis == SDL_CONTROLLER_AXIS_LEFTX) {
                tilt(stick_, Button::Left, Button::Right, event.caxis.value);
            } else if (event.caxis.axis == SDL_CONTROLLER_AXIS_LEFTY) {
                tilt(stick_, Button::Up, Button::Down, event.caxis.value);
            }
            break;
        default: break;
    }
}

// Letters come as text, with Shift and the layout applied; the rest come only as keys.
void SdlControls::handleTyping(const SDL_Event& event) {
    const int held = event.type == SDL_KEYDOWN ? event.key.keysym.mod : int{SDL_GetModState()};
    const bool hasCtrl = (held & KMOD_CTRL) != 0 && (held & KMOD_ALT) == 0;
    if (event.type == SDL_TEXTINPUT && (held & (KMOD_LALT | KMOD_GUI)) == 0) {
        const char* const utf8 = event.text.text;
        char* const utf32 = SDL_iconv_string("UTF-32LE", "UTF-8", utf8, SDL_strlen(utf8) + 1);
        const auto* letter = reinterpret_cast<const char32_t*>(utf32);
        for (; letter != nullptr && *letter != 0; ++letter) queue_.type(*letter);
        SDL_free(utf32);
    } else if (event.type == SDL_KEYDOWN) {
        const SDL_Keycode code = event.key.keysym.sym;
        const auto key = static_cast<char32_t>(code == SDLK_KP_ENTER ? SDLK_RETURN : code);
        if (key == 0 || (key & SDLK_SCANCODE_MASK) != 0) return;
        if (hasCtrl || key < ' ' || key == keys::kDelete)
            queue_.type(hasCtrl ? shortcutOf(key, usLetterAt(event.key.keysym.scancode)) : key);
    }
}

void SdlControls::handleMouse(const SDL_Event& event, FunctionRef<Point(Point)> toScreen,
                              Size screen) {
    switch (event.type) {
        case SDL_MOUSEMOTION:
            queue_.moveMouse(toScreen({event.motion.x, event.motion.y}), screen);
            break;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            queue_.moveMouse(toScreen({event.button.x, event.button.y}), screen);
            for (const Binding& binding : kMouseButtons) {
                if (binding.code != event.button.button) continue;
                queue_.setMouseButton(binding.button, event.button.state == SDL_PRESSED);
            }
            break;
        case SDL_MOUSEWHEEL: queue_.turnWheel(event.wheel.y); break;
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_LEAVE) queue_.loseMouse();
            break;
        default: break;
    }
}

}  // namespace daub::host

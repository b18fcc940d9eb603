#include "sdl/window.h"

#include <string>

#include "desktop/window.h"
#include "sdl/controls.h"
#include "sdl/native_window.h"
#include "simulator/view.h"

namespace daub::host {
namespace {

Size firstWindowSize(Size glass, int scale) {
    if (scale != 0) return View::windowFor(glass, scale);
    SDL_Rect desktop{};
    const bool isKnown = SDL_GetDisplayUsableBounds(0, &desktop) == 0;
    scale = View::usualScale(glass);
    while (isKnown && scale > 1 && View::windowFor(glass, scale).height > desktop.h * 9 / 10)
        --scale;
    return View::windowFor(glass, scale);
}

class SdlWindow final : public Frontend {
public:
    SdlWindow(const VirtualBus& glass, const Game& game, const Options& options)
        : view_(glass, firstWindowSize(glass.size(), options.scale), options.showsOverlay,
                "F1 what was sent  F2 figures  Esc quit"),
          controls_(game.hasKeyboard()) {
        const std::string title = game.name() + std::string(" - ") + options.display.panel.name;
        native_.open(title, view_.picture().size, View::windowFor(glass.size(), 1),
                     game.hasKeyboard());
    }

    Microseconds now() override { return steadyTime(); }

    bool waitUntil(Microseconds deadline, Wake wake) override {
        if (wake == Wake::OnInput) view_.renewFigures();
        native_.waitUntil(deadline, [&] {
            handleEvents();
            return wake == Wake::OnInput && controls_.hasNews();
        });
        return true;
    }

    RawInput readInput(Step /*step*/) override {
        handleEvents();
        return controls_.read();
    }

    void show(const Traffic& traffic, const FrameStats& stats) override {
        view_.show(traffic, stats.time);
        present();
    }

private:
    void handleEvents() {
        for (SDL_Event event; native_.poll(event);) {
            // At once, since a click later in the queue is placed by the new size.
            if (event.type == SDL_WINDOWEVENT) present();
            controls_.handle(
                event, [&](Point inWindow) { return view_.toGlass(inWindow); },
                view_.glassBounds().size());
            if (event.type == SDL_KEYDOWN && event.key.repeat == 0) {
                if (event.key.keysym.sym == SDLK_F1) view_.toggleOverlay();
                if (event.key.keysym.sym == SDLK_F2) view_.toggleFigures();
            }
        }
        present();
    }

    void present() {
        if (const auto size = native_.size(); size && *size != view_.picture().size)
            view_.resize(*size);
        native_.show(view_.picture(), view_.takeChanges());
    }

    NativeSdlWindow native_;
    View view_;
    SdlControls controls_;
};

}  // namespace

std::unique_ptr<Frontend> openSdlWindow(const VirtualBus& glass, const Game& game,
                                        const Options& options) {
    return std::make_unique<SdlWindow>(glass, game, options);
}

}  // namespace daub::host

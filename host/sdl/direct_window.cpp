#include "sdl/direct_window.h"

#include <utility>
#include <vector>

#include "sdl/controls.h"
#include "sdl/native_window.h"

namespace daub::host {
namespace {

class DirectSdlWindow final : public Window {
public:
    explicit DirectSdlWindow(const WindowSettings& settings)
        : Window(settings), controls_(settings.hasKeyboard) {
        native_.open(settings.title, settings.firstSize(), settings.leastSize(),
                     settings.hasKeyboard);
        followWindow();
    }

    bool waitUntil(Microseconds deadline, Wake wake) override {
        native_.waitUntil(deadline, [&] {
            handleEvents();
            if (isFrameAwaited_ && !native_.isHidden()) return true;
            return wake == Wake::OnInput &&
                   (controls_.hasNews() || std::exchange(isResized_, false));
        });
        return true;
    }

    RawInput readInput(Step /*step*/) override {
        handleEvents();
        return controls_.read();
    }

    bool isReadyForFrame() override {
        isFrameAwaited_ = native_.isHidden();
        return !isFrameAwaited_;
    }

private:
    void handleEvents() {
        for (SDL_Event event; native_.poll(event);) {
            if (event.type == SDL_WINDOWEVENT) followWindow();
            controls_.handle(
                event, [&](Point inWindow) { return toScreen(inWindow); }, size());
        }
        followWindow();
        if (isPainted_) native_.show(picture_, {});
    }

    void followWindow() {
        const Size window = native_.size().value_or(windowSize());
        if (window == windowSize()) return;
        picture_ = Picture(window);
        resize(window);
        isResized_ = true;
        isPainted_ = false;
    }

    Pixels acquire() override { return {picture_.row(0), picture_.size.width}; }

    void present(Span<const Rect> damage) override {
        native_.show(picture_, damage);
        isPainted_ = true;
    }

    NativeSdlWindow native_;
    SdlControls controls_;
    Picture picture_;
    bool isPainted_ = false;
    bool isResized_ = false;
    bool isFrameAwaited_ = false;
};

}  // namespace

std::unique_ptr<Window> openDirectSdlWindow(const WindowSettings& settings) {
    return std::make_unique<DirectSdlWindow>(settings);
}

}  // namespace daub::host

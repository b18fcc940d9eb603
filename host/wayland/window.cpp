// Time comes from the wait on the socket, never from the compositor. A frame callback only says
// that the last frame was wanted: until it comes no other is drawn, and the game goes on unseen.
// Nothing asks for a callback but a frame, so a game that is asleep has nothing to wake it.
#include "wayland/window.h"

#include <libdecor.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <optional>
#include <thread>
#include <utility>

#include "desktop/failure.h"
#include "wayland/connection.h"
#include "wayland/keyboard.h"
#include "wayland/mouse.h"
#include "wayland/stop_signals.h"
#include "wayland/swapchain.h"

namespace daub::host {
namespace wayland {
namespace {

// Each frame is answered by a release and a callback, and waking for those costs more than a small
// frame does. So a short wait is a plain sleep, and they are read together afterwards. That would
// hold up input too, so it is done only if none could count, or there has been none for a while.
constexpr Microseconds kPlainSleep = 51'000;
constexpr Microseconds kSlowFrame = 40'000;
constexpr Microseconds kAWhile = 1'000'000;
constexpr Microseconds kFirstConfigureWait = 10'000'000;
constexpr int kMostPixelsAcross = 16384;  // so that a buffer's bytes fit the protocol's int

class WaylandWindow final : public Window {
public:
    explicit WaylandWindow(const WindowSettings& settings)
        : Window(settings),
          hasKeyboard_(settings.hasKeyboard),
          units_(settings.firstSize()),
          floatingUnits_(units_),
          surface_(wl_compositor_create_surface(connection_.compositor())) {
        connection_.watch(surface_.get());
        decorate(settings);
        const Microseconds deadline = now() + kFirstConfigureWait;
        for (Microseconds time = now(); !swapchain_ && failure().empty(); time = now()) {
            if (time >= deadline) throw Failure("the Wayland compositor did not open a window");
            pump(deadline - time);
        }
        if (!failure().empty()) throw Failure(failure());
    }

    bool waitUntil(Microseconds deadline, Wake wake) override {
        for (Microseconds time = now(); time < deadline && !isWaitOver(wake); time = now()) {
            const bool listens =
                isFrameAwaited_ || (wake == Wake::OnInput && time - usedAt_ < kAWhile);
            if (!listens && deadline - time <= kPlainSleep) {
                wl_display_flush(connection_.display());
                std::this_thread::sleep_for(std::chrono::microseconds(deadline - time));
                break;
            }
            // A large buffer takes milliseconds to make, which the first key would wait for. Later
            // sizes come and go too quickly, in a drag, to be worth it.
            if (!callback_ && !isResizing_ && std::exchange(wantsSpare_, false))
                swapchain_->makeSpare();
            const Microseconds end =
                std::min(deadline, keyboard_ ? keyboard_->nextRepeat() : kNever);
            pump(end == kNever ? kNever : end - std::min(time, end));
        }
        return true;
    }

    RawInput readInput(Step /*step*/) override {
        pump(0);
        if (input_.hasNews()) usedAt_ = now();
        RawInput input = input_.read();
        if (!failure().empty()) input.wantsToQuit = true;
        return input;
    }

    bool isReadyForFrame() override {
        isFrameAwaited_ = !isReady();
        return !isFrameAwaited_;
    }

    std::string failure() const override { return connection_.failure(); }

private:
    // libdecor speaks xdg-shell, and draws a title bar if the compositor does not.
    void decorate(const WindowSettings& settings) {
        static libdecor_interface contextListener = [] {
            libdecor_interface listener{};
            listener.error = kIgnore;  // the frame is then not made, or not configured
            return listener;
        }();
        static libdecor_frame_interface frameListener = [] {
            libdecor_frame_interface listener{};
            listener.configure = [](libdecor_frame*, libdecor_configuration* wish, void* self) {
                static_cast<WaylandWindow*>(self)->onConfigure(wish);
            };
            listener.close = [](libdecor_frame*, void* self) {
                static_cast<WaylandWindow*>(self)->input_.quit();
            };
            listener.commit = [](libdecor_frame*, void* self) {
                static_cast<WaylandWindow*>(self)->needsCommit_ = true;
            };
            listener.dismiss_popup = kIgnore;
            return listener;
        }();
        decorator_.reset(libdecor_new(connection_.display(), &contextListener));
        if (decorator_)
            frame_.reset(libdecor_decorate(decorator_.get(), surface_.get(), &frameListener, this));
        if (!frame_) throw Failure("libdecor cannot make a window; use --backend sdl");
        libdecor_frame_set_title(frame_.get(), settings.title.c_str());
        libdecor_frame_set_app_id(frame_.get(), program_invocation_short_name);
        libdecor_frame_set_min_content_size(frame_.get(), settings.leastSize().width,
                                            settings.leastSize().height);
        libdecor_frame_map(frame_.get());
    }

    // With no size in it, the window takes the one that it last had while floating.
    void onConfigure(libdecor_configuration* wish) {
        if (!libdecor_configuration_get_content_size(wish, frame_.get(), &units_.width,
                                                     &units_.height) ||
            units_.width <= 0 || units_.height <= 0) {
            units_ = floatingUnits_;
        }
        const Owned<libdecor_state> state(libdecor_state_new(units_.width, units_.height));
        libdecor_frame_commit(frame_.get(), state.get(), wish);
        if (libdecor_frame_is_floating(frame_.get())) floatingUnits_ = units_;
        isConfigured_ = needsCommit_ = true;
        usedAt_ = now();
    }

    void onCapabilities(std::uint32_t devices) {
        if ((devices & WL_SEAT_CAPABILITY_KEYBOARD) == 0) {
            keyboard_.reset();
        } else if (!keyboard_) {
            keyboard_.emplace(seat_.get(), input_, hasKeyboard_);
        }
        if ((devices & WL_SEAT_CAPABILITY_POINTER) == 0) {
            mouse_.reset();
        } else if (!mouse_) {
            mouse_.emplace(seat_.get(), input_, connection_, surface_.get(), *this);
        }
    }

    void onFrameShown(std::uint32_t /*time*/) { callback_.reset(); }

    void pump(Microseconds patience) {
        if (wl_seat* const seat = connection_.bindSeat()) {
            static constexpr wl_seat_listener kListener = {kCall<&WaylandWindow::onCapabilities>,
                                                           kIgnore};
            onCapabilities(0);
            seat_.reset(seat);
            wl_seat_add_listener(seat, &kListener, this);
        }
        if (connection_.pump(patience, stopSignals_.file())) {
            // A plug-in may have an event loop of its own, for changes of theme and the like.
            if (usedAt_ >= decoratorRanAt_ + kAWhile) {
                decoratorRanAt_ = usedAt_;
                libdecor_dispatch(decorator_.get(), 0);
            }
            if (isConfigured_) followCompositor();
        }
        if (stopSignals_.take()) input_.quit();
        if (keyboard_ && keyboard_->nextRepeat() != kNever) keyboard_->repeatIfDue(now());
    }

    // A configure is answered by a commit: at once, unless that must wait for a new picture.
    void followCompositor() {
        const int density = connection_.density();
        const auto inPixels = [&](int units) {
            return std::min(units, kMostPixelsAcross / density) * density;
        };
        const Size pixels = {inPixels(units_.width), inPixels(units_.height)};
        if (pixels != windowSize() || density != density_) {
            // The buffers on the screen last until others have taken their place.
            if (!isResizing_) retired_ = std::move(swapchain_);
            swapchain_ = std::make_unique<Swapchain>(connection_.shm(), pixels);
            density_ = density;
            isResizing_ = isResizeNews_ = true;
            callback_.reset();
            resize(pixels, density);
            if (mouse_) mouse_->locate();
        }
        if (std::exchange(needsCommit_, false) && !isResizing_) wl_surface_commit(surface_.get());
    }

    bool isReady() const { return !callback_ && swapchain_->hasFreeBuffer(); }

    bool isWaitOver(Wake wake) {
        if (!connection_.failure().empty() || (isFrameAwaited_ && isReady())) return true;
        return wake == Wake::OnInput && (input_.hasNews() || std::exchange(isResizeNews_, false));
    }

    Pixels acquire() override {
        const Pixels pixels = swapchain_->acquire();
        if (pixels.data == nullptr && swapchain_->hasFreeBuffer()) {
            connection_.fail(std::string("cannot share memory with the compositor: ") +
                             std::strerror(errno));
        }
        return pixels;
    }

    void prepare(const Rect& area) override { swapchain_->prepare(area); }

    void present(Span<const Rect> damage) override {
        wl_surface* const surface = surface_.get();
        if (std::exchange(isResizing_, false)) wl_surface_set_buffer_scale(surface, density_);
        wl_surface_attach(surface, swapchain_->finish(damage), 0, 0);
        for (const Rect& r : damage) wl_surface_damage_buffer(surface, r.x, r.y, r.width, r.height);
        askForCallback();
        wl_surface_commit(surface);
        retired_.reset();
        wl_display_flush(connection_.display());
    }

    // Frames that are far apart need no pacing, only a look now and then at whether they are seen.
    void askForCallback() {
        static constexpr wl_callback_listener kListener = {kCall<&WaylandWindow::onFrameShown>};
        const Microseconds time = now();
        const bool isSlow = time - std::exchange(presentedAt_, time) >= kSlowFrame;
        if (isSlow && time - askedAt_ < kAWhile) return;
        askedAt_ = time;
        callback_.reset(wl_surface_frame(surface_.get()));
        wl_callback_add_listener(callback_.get(), &kListener, this);
    }

    bool hasKeyboard_;
    Size units_;  // the size in the desktop's own units
    Size floatingUnits_;
    int density_ = 1;
    bool isConfigured_ = false;
    bool needsCommit_ = false;
    bool isResizing_ = false;  // no picture of the new size has been committed yet
    bool wantsSpare_ = true;
    bool isResizeNews_ = false;
    bool isFrameAwaited_ = false;  // the engine was told that it could not draw one
    Microseconds usedAt_ = 0;
    Microseconds decoratorRanAt_ = 0;
    Microseconds presentedAt_ = 0;
    Microseconds askedAt_ = 0;  // for a callback

    StopSignals stopSignals_;
    InputQueue input_;
    Connection connection_;
    Owned<wl_surface> surface_;
    std::unique_ptr<Swapchain> swapchain_;
    std::unique_ptr<Swapchain> retired_;
    Owned<wl_callback> callback_;
    Owned<libdecor> decorator_;
    Owned<libdecor_frame> frame_;
    Owned<wl_seat> seat_;
    std::optional<Keyboard> keyboard_;
    std::optional<Mouse> mouse_;
};

}  // namespace
}  // namespace wayland

std::unique_ptr<Window> openWaylandWindow(const WindowSettings& settings) {
    return std::make_unique<wayland::WaylandWindow>(settings);
}

}  // namespace daub::host

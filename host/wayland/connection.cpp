#include "wayland/connection.h"

#include <poll.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <string_view>
#include <utility>

#include "desktop/failure.h"

namespace daub::host::wayland {
namespace {

// Later versions have events that the listeners here do not.
constexpr std::uint32_t kCompositorVersion = 4;  // for damage_buffer
constexpr std::uint32_t kOutputVersion = 2;
constexpr std::uint32_t kSeatVersion = 5;
constexpr int kMostDensity = 8;

template <class T>
T* bind(wl_registry* registry, std::uint32_t name, const wl_interface& kind,
        std::uint32_t version) {
    return static_cast<T*>(wl_registry_bind(registry, name, &kind, version));
}

}  // namespace

Connection::Connection() : display_(wl_display_connect(nullptr)) {
    if (!display_) {
        throw Failure(std::string("cannot reach a Wayland compositor: ") + std::strerror(errno) +
                      ". Check WAYLAND_DISPLAY and XDG_RUNTIME_DIR, or use --backend sdl");
    }
    static constexpr wl_registry_listener kListener = {kCall<&Connection::onGlobal>,
                                                       kCall<&Connection::onGlobalRemoved>};
    registry_.reset(wl_display_get_registry(display()));
    wl_registry_add_listener(registry_.get(), &kListener, this);
    if (wl_display_roundtrip(display()) < 0) noteError();
    if (!failure_.empty()) throw Failure(failure_);
    if (!compositor_ || !shm_ || !hasShell_) {
        throw Failure(
            "the Wayland compositor lacks wl_compositor 4, wl_shm or xdg_wm_base; use --backend "
            "sdl");
    }
}

void Connection::onGlobal(std::uint32_t name, const char* interface, std::uint32_t version) {
    const std::string_view kind = interface;
    wl_registry* const registry = registry_.get();
    if (kind == "wl_compositor" && version >= kCompositorVersion && !compositor_) {
        compositor_.reset(
            bind<wl_compositor>(registry, name, wl_compositor_interface, kCompositorVersion));
    } else if (kind == "wl_shm" && !shm_) {
        shm_.reset(bind<wl_shm>(registry, name, wl_shm_interface, 1));
    } else if (kind == "xdg_wm_base") {
        hasShell_ = true;
    } else if (kind == "wl_seat" && seatName_ == 0) {
        seatName_ = name;
        seatVersion_ = std::min(version, kSeatVersion);
    } else if (kind == "wl_output" && version >= kOutputVersion) {
        static constexpr auto kListener = [] {
            wl_output_listener listener{};
            listener.geometry = kIgnore;
            listener.mode = kIgnore;
            listener.done = kIgnore;
            listener.scale = kCall<&Output::onScale>;
            return listener;
        }();
        Output& output = outputs_.emplace_back();
        output.name = name;
        output.proxy.reset(bind<wl_output>(registry, name, wl_output_interface, kOutputVersion));
        wl_output_add_listener(output.proxy.get(), &kListener, &output);
    }
}

void Connection::onGlobalRemoved(std::uint32_t name) {
    outputs_.remove_if([&](const Output& output) { return output.name == name; });
    if (name == seatName_) seatName_ = seatVersion_ = 0;
}

wl_seat* Connection::bindSeat() {
    if (seatVersion_ == 0) return nullptr;
    return bind<wl_seat>(registry_.get(), seatName_, wl_seat_interface,
                         std::exchange(seatVersion_, 0));
}

void Connection::watch(wl_surface* surface) {
    static constexpr auto kListener = [] {
        wl_surface_listener listener{};
        listener.enter = kCall<&Connection::onEnter>;
        listener.leave = kCall<&Connection::onLeave>;
        return listener;
    }();
    wl_surface_add_listener(surface, &kListener, this);
}

void Connection::setShown(wl_output* output, bool isShown) {
    for (Output& known : outputs_) {
        if (known.proxy.get() == output) known.showsSurface = isShown;
    }
}

// A surface that is on no output keeps the density that it had.
int Connection::density() const {
    int highest = 0;
    for (const Output& output : outputs_) {
        if (output.showsSurface) highest = std::max(highest, output.scale);
    }
    if (highest > 0) density_ = std::min(highest, kMostDensity);
    return density_;
}

bool Connection::pump(Microseconds patience, int alarm) {
    if (!failure_.empty()) return false;
    int events = 0;
    if (wl_display_prepare_read(display()) == 0) {
        const bool isClogged = wl_display_flush(display()) < 0 && errno == EAGAIN;
        // Reading does not block, so with no patience there is no need to ask first.
        if (patience == 0 || waitForEvents(patience, alarm, isClogged)) {
            events = wl_display_read_events(display());
        } else {
            wl_display_cancel_read(display());
        }
    }
    if (events >= 0) events = wl_display_dispatch_pending(display());
    if (events < 0) noteError();
    return events > 0;
}

bool Connection::waitForEvents(Microseconds patience, int alarm, bool isClogged) {
    const auto wanted = static_cast<short>(isClogged ? POLLIN | POLLOUT : POLLIN);
    std::array<pollfd, 2> files = {{{wl_display_get_fd(display()), wanted, 0}, {alarm, POLLIN, 0}}};
    const timespec timeout = {static_cast<time_t>(patience / 1'000'000),
                              static_cast<long>(patience % 1'000'000 * 1000)};
    ppoll(files.data(), files.size(), patience == kNever ? nullptr : &timeout, nullptr);
    return (files[0].revents & ~POLLOUT) != 0;
}

void Connection::noteError() {
    const int error = wl_display_get_error(display());
    fail(error == EPIPE || error == ECONNRESET
             ? "the Wayland compositor has gone away"
             : std::string("the connection to the Wayland compositor broke: ") +
                   std::strerror(error));
}

void Connection::fail(const std::string& cause) {
    if (failure_.empty()) failure_ = cause;
}

}  // namespace daub::host::wayland

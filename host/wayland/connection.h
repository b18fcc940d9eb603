// The socket to the compositor, and what the compositor offers on it.
#pragma once

#include <wayland-client.h>

#include <cstdint>
#include <list>
#include <string>

#include "daub/engine/platform.h"
#include "wayland/handles.h"

namespace daub::host::wayland {

class Connection {
public:
    /// Throws a `Failure` if there is no compositor, or it lacks what a window needs.
    Connection();
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;

    wl_display* display() const { return display_.get(); }
    wl_compositor* compositor() const { return compositor_.get(); }
    wl_shm* shm() const { return shm_.get(); }
    /// The first seat, or null. It may appear at any time; add its listener before the next `pump`.
    wl_seat* bindSeat();

    /// Has `density` follow the outputs that a surface is on.
    void watch(wl_surface* surface);
    /// Their highest scale.
    int density() const;

    /// Sends the requests that are waiting, then handles events, for which it waits this long at
    /// most, or until the file `alarm` is readable. True if there were any.
    bool pump(Microseconds patience, int alarm);
    /// Empty while the connection works.
    const std::string& failure() const { return failure_; }
    void fail(const std::string& cause);

private:
    struct Output {
        std::uint32_t name;
        Owned<wl_output> proxy;
        int scale = 1;
        bool showsSurface = false;

        void onScale(std::int32_t factor) { scale = factor; }
    };

    void onGlobal(std::uint32_t name, const char* interface, std::uint32_t version);
    void onGlobalRemoved(std::uint32_t name);
    void onEnter(wl_output* output) { setShown(output, true); }
    void onLeave(wl_output* output) { setShown(output, false); }
    void setShown(wl_output* output, bool isShown);
    bool waitForEvents(Microseconds patience, int alarm, bool isClogged);
    void noteError();

    Owned<wl_display> display_;
    Owned<wl_registry> registry_;
    Owned<wl_compositor> compositor_;
    Owned<wl_shm> shm_;
    std::list<Output> outputs_;
    std::uint32_t seatName_ = 0;
    std::uint32_t seatVersion_ = 0;  // 0 unless one waits to be bound
    bool hasShell_ = false;
    mutable int density_ = 1;
    std::string failure_;
};

}  // namespace daub::host::wayland

// The buffers that a window shares with the compositor.
//
// A committed buffer is the compositor's until it is released, so a frame goes to one that is free.
// That one may have missed some frames. Each buffer keeps the rectangles that it has missed, and
// copies them from the newest. If they are large, it first cuts out what the frame paints.
#pragma once

#include <wayland-client.h>

#include <array>
#include <cstddef>
#include <memory>
#include <vector>

#include "desktop/canvas.h"
#include "wayland/handles.h"

namespace daub::host::wayland {

class Swapchain {
public:
    /// One on the screen, one on its way there, and one to draw on. Each is made when first needed.
    static constexpr std::size_t kMostBuffers = 3;

    /// The first frame must cover every pixel.
    Swapchain(wl_shm* shm, Size size);
    Swapchain(const Swapchain&) = delete;
    Swapchain& operator=(const Swapchain&) = delete;
    ~Swapchain();

    bool hasFreeBuffer() const;
    /// If the compositor holds the only buffer, the next frame will need another. This makes it
    /// now.
    void makeSpare();
    /// Starts a frame. It gives no pixels if no buffer is free, or there is no memory for one.
    Pixels acquire();
    /// Call it before writing every pixel of `area`.
    void prepare(const Rect& area);
    /// Ends the frame, all of which lies in `damage`. The buffer is whole, and counts as the
    /// compositor's: commit it.
    wl_buffer* finish(Span<const Rect> damage);

private:
    class Buffer;

    Buffer* freeBuffer() const;

    wl_shm* shm_;
    Size size_;
    std::array<std::unique_ptr<Buffer>, kMostBuffers> buffers_;
    Buffer* newest_ = nullptr;
    Buffer* drawn_ = nullptr;
};

}  // namespace daub::host::wayland

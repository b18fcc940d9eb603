#include "wayland/fake_compositor.h"

#include <poll.h>
#include <sys/socket.h>
#include <wayland-server.h>
#include <xdg-shell-server.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdlib>
#include <map>
#include <mutex>
#include <string_view>
#include <thread>
#include <utility>
#include <xdg-shell.inc>

#include "daub/base/random.h"

namespace daub::test {

using host::Picture;

struct FakeCompositor::Server {
    struct Held {
        wl_resource* buffer;
        Picture contents;
    };

    explicit Server(Release policy) : release(policy) {
        wl_display_init_shm(display);
        offer<&wl_compositor_interface>(4);
        offer<&wl_subcompositor_interface>(1);
        offer<&xdg_wm_base_interface>(1);
        offer<&wl_output_interface>(2);
        offer<&wl_seat_interface>(5);
        std::array<int, 2> ends{};
        socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data());
        client = wl_client_create(display, ends[0]);
        setenv("WAYLAND_SOCKET", std::to_string(ends[1]).c_str(), 1);
        setenv("LIBDECOR_PLUGIN_DIR", DAUB_EMPTY_FOLDER, 1);
        thread = std::thread([this] { serve(); });
    }

    ~Server() {
        isOver = true;
        thread.join();
        wl_display_destroy_clients(display);
        wl_display_destroy(display);
    }

    template <const wl_interface* Kind>
    void offer(int version) {
        wl_global_create(display, Kind, version, this,
                         [](wl_client*, void* self, std::uint32_t wanted, std::uint32_t id) {
                             static_cast<Server*>(self)->create(Kind, static_cast<int>(wanted), id);
                         });
    }

    wl_resource* create(const wl_interface* kind, int version, std::uint32_t id) {
        wl_resource* const resource = wl_resource_create(client, kind, version, id);
        const auto dispatch = [](const void*, void* target, std::uint32_t,
                                 const wl_message* request, wl_argument* arguments) {
            auto* const to = static_cast<wl_resource*>(target);
            static_cast<Server*>(wl_resource_get_user_data(to))->handle(to, *request, arguments);
            return 0;
        };
        wl_resource_set_dispatcher(resource, dispatch, this, this, [](wl_resource* gone) {
            auto* const self = static_cast<Server*>(wl_resource_get_user_data(gone));
            auto& waiting = self->callbacks;
            waiting.erase(std::remove(waiting.begin(), waiting.end(), gone), waiting.end());
            if (gone == self->surface) self->surface = nullptr;
        });
        latest[kind->name] = resource;
        if (kind == &wl_seat_interface)
            wl_seat_send_capabilities(resource, WL_SEAT_CAPABILITY_POINTER);
        if (kind == &wl_pointer_interface) record.hasPointer = true;
        return resource;
    }

    // Every request that makes an object has it as its first argument.
    void handle(wl_resource* to, const wl_message& request, const wl_argument* a) {
        const std::string_view name = request.name;
        const auto object = [&](int index) { return reinterpret_cast<wl_resource*>(a[index].o); };
        wl_resource* const made =
            request.signature[0] == 'n'
                ? create(request.types[0], wl_resource_get_version(to), a[0].n)
                : nullptr;
        if (name == "get_xdg_surface") surface = object(1);
        if (name == "pong") ++record.pongs;
        if (name == "ack_configure") ackedSize = sizes.at(a[0].u);
        if (name == "destroy") return wl_resource_destroy(to);
        if (to != surface) return;
        if (name == "attach") attached = object(0);
        if (name == "damage_buffer") next.damage.push_back({a[0].i, a[1].i, a[2].i, a[3].i});
        if (name == "set_buffer_scale") next.scale = a[0].i;
        if (name == "frame") callbacks.push_back(made);
        if (name == "commit") commit();
    }

    void commit() {
        if (sizes.empty()) configure({});
        wl_resource* const buffer = std::exchange(attached, nullptr);
        if (buffer == nullptr) return void(++record.bareCommits);

        next.buffer = contentsOf(buffer);
        const Size size = next.buffer.size;
        if (!ackedSize) reject("a buffer came before a configure was acknowledged");
        if (ackedSize && ackedSize->width != 0 &&
            size != Size{ackedSize->width * next.scale, ackedSize->height * next.scale}) {
            reject("a buffer is not of the acknowledged size");
        }
        if (next.fromDamage.size != size) {
            next.fromDamage = Picture(size);
            std::fill(next.fromDamage.pixels.begin(), next.fromDamage.pixels.end(), 0xBAD);
        }
        for (const Rect& r : next.damage) {
            if (!next.buffer.bounds().contains(r)) return reject("damage lies outside the buffer");
            for (int y = r.y; y < r.bottom(); ++y) {
                std::copy_n(next.buffer.row(y) + r.x, r.width, next.fromDamage.row(y) + r.x);
            }
        }
        record.commits.push_back(next);
        next.damage.clear();
        hold(buffer);
    }

    void hold(wl_resource* buffer) {
        for (const Held& old : held) {
            if (old.buffer == buffer) reject("a held buffer was committed again");
        }
        if (wl_resource_get_destroy_listener(buffer, onBufferGone) == nullptr) {
            auto* const watch = new BufferWatch{{{}, onBufferGone}, this};
            wl_resource_add_destroy_listener(buffer, &watch->listener);
            ++record.buffers;
        }
        held.push_back({buffer, next.buffer});
    }

    struct BufferWatch {
        wl_listener listener;
        Server* server;
    };

    static void onBufferGone(wl_listener* listener, void* buffer) {
        const std::unique_ptr<BufferWatch> watch(reinterpret_cast<BufferWatch*>(listener));
        auto& held = watch->server->held;
        const auto isIt = [&](const Held& each) { return each.buffer == buffer; };
        held.erase(std::remove_if(held.begin(), held.end(), isIt), held.end());
    }

    static Picture contentsOf(wl_resource* buffer) {
        wl_shm_buffer* const shared = wl_shm_buffer_get(buffer);
        Picture picture({wl_shm_buffer_get_width(shared), wl_shm_buffer_get_height(shared)});
        std::copy_n(static_cast<const std::uint32_t*>(wl_shm_buffer_get_data(shared)),
                    picture.pixels.size(), picture.pixels.begin());
        return picture;
    }

    void releaseWhatIsDue() {
        for (const Held& each : held) {
            if (contentsOf(each.buffer).pixels != each.contents.pixels)
                reject("a held buffer changed");
        }
        const std::array<std::size_t, 4> mostHeld = {0, 1, 2, SIZE_MAX};
        while (held.size() > mostHeld.at(static_cast<std::size_t>(release))) {
            const auto chosen = held.begin() + random.below(static_cast<int>(held.size()) - 1);
            wl_buffer_send_release(chosen->buffer);
            held.erase(chosen);
        }
    }

    void configure(Size size) {
        wl_array states{};
        sizes.push_back(size);
        xdg_toplevel_send_configure(latest["xdg_toplevel"], size.width, size.height, &states);
        xdg_surface_send_configure(latest["xdg_surface"],
                                   static_cast<std::uint32_t>(sizes.size() - 1));
    }

    void reject(const char* fault) {
        if (record.fault.empty()) record.fault = fault;
    }

    void serve() {
        wl_event_loop* const loop = wl_display_get_event_loop(display);
        for (pollfd events = {wl_event_loop_get_fd(loop), POLLIN, 0}; !isOver;
             poll(&events, 1, 2)) {
            const std::lock_guard lock(mutex);
            wl_event_loop_dispatch(loop, 0);
            releaseWhatIsDue();
            while (!isHidden && !callbacks.empty()) {
                wl_callback_send_done(callbacks.front(), 0);
                wl_resource_destroy(callbacks.front());
            }
            wl_display_flush_clients(display);
        }
    }

    wl_display* display = wl_display_create();
    wl_client* client = nullptr;
    std::map<std::string, wl_resource*> latest;  // of each kind
    wl_resource* surface = nullptr;
    wl_resource* attached = nullptr;
    std::vector<wl_resource*> callbacks;
    std::vector<Held> held;
    std::vector<Size> sizes;  // of the configures, by serial
    std::optional<Size> ackedSize;
    Commit next;
    Record record;
    Release release;
    Random random;
    bool isHidden = false;
    bool hasPointerEntered = false;

    std::mutex mutex;
    std::atomic<bool> isOver = false;
    std::thread thread;
};

FakeCompositor::FakeCompositor(Release release) : server_(std::make_unique<Server>(release)) {}
FakeCompositor::~FakeCompositor() = default;

Record FakeCompositor::record() const {
    const std::lock_guard lock(server_->mutex);
    return server_->record;
}

bool FakeCompositor::waitFor(const std::function<bool(const Record&)>& condition) const {
    for (int tries = 0; tries < 30'000; ++tries) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
        const std::lock_guard lock(server_->mutex);
        if (condition(server_->record)) return true;
    }
    return false;
}

void FakeCompositor::setRelease(Release release) {
    const std::lock_guard lock(server_->mutex);
    server_->release = release;
}

void FakeCompositor::setHidden(bool isHidden) {
    const std::lock_guard lock(server_->mutex);
    server_->isHidden = isHidden;
}

void FakeCompositor::configure(Size size) {
    const std::lock_guard lock(server_->mutex);
    server_->configure(size);
}

void FakeCompositor::setOutputScale(int scale) {
    const std::lock_guard lock(server_->mutex);
    wl_resource* const output = server_->latest["wl_output"];
    wl_output_send_scale(output, scale);
    wl_output_send_done(output);
    wl_surface_send_enter(server_->surface, output);
}

void FakeCompositor::ping() {
    const std::lock_guard lock(server_->mutex);
    xdg_wm_base_send_ping(server_->latest["xdg_wm_base"], 1);
}

void FakeCompositor::movePointer(double x, double y) {
    const std::lock_guard lock(server_->mutex);
    wl_resource* const pointer = server_->latest["wl_pointer"];
    if (!std::exchange(server_->hasPointerEntered, true)) {
        wl_pointer_send_enter(pointer, 1, server_->surface, 0, 0);
    }
    wl_pointer_send_motion(pointer, 0, wl_fixed_from_double(x), wl_fixed_from_double(y));
}

void FakeCompositor::scroll(double distance) {
    const std::lock_guard lock(server_->mutex);
    wl_pointer_send_axis(server_->latest["wl_pointer"], 0, WL_POINTER_AXIS_VERTICAL_SCROLL,
                         wl_fixed_from_double(distance));
}

void FakeCompositor::close() {
    const std::lock_guard lock(server_->mutex);
    if (server_->surface != nullptr) xdg_toplevel_send_close(server_->latest["xdg_toplevel"]);
}

void FakeCompositor::disconnect() {
    const std::lock_guard lock(server_->mutex);
    wl_client_destroy(server_->client);
}

}  // namespace daub::test

#include "wayland/swapchain.h"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cstdint>

namespace daub::host::wayland {
namespace {

// A buffer that has missed more rectangles than this counts as having missed everything.
constexpr std::size_t kMostMissed = 2 * Canvas::kMostRects;
// Cutting into more than this many takes longer than copying them.
constexpr std::size_t kMostToCut = 64;
// So does cutting into rectangles that together have no more pixels than this.
constexpr std::int64_t kFewPixels = 65'536;

}  // namespace

class Swapchain::Buffer {
public:
    /// If it cannot be made, it has no pixels.
    Buffer(wl_shm* shm, Size size) : bounds_{0, 0, size.width, size.height} {
        missed_.reserve(kMostMissed);
        const int file = memfd_create("daub", MFD_CLOEXEC);
        if (file < 0) return;
        void* const memory =
            ftruncate(file, bytes()) == 0
                ? mmap(nullptr, bytes(), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0)
                : MAP_FAILED;
        if (memory != MAP_FAILED) {
            static constexpr wl_buffer_listener kListener = {kCall<&Buffer::onRelease>};
            const Owned<wl_shm_pool> pool(wl_shm_create_pool(shm, file, bytes()));
            proxy_.reset(wl_shm_pool_create_buffer(pool.get(), 0, size.width, size.height,
                                                   size.width * 4, WL_SHM_FORMAT_XRGB8888));
            wl_buffer_add_listener(proxy_.get(), &kListener, this);
            pixels_ = {static_cast<std::uint32_t*>(memory), size.width};
        }
        close(file);
    }
    Buffer(const Buffer&) = delete;
    Buffer& operator=(const Buffer&) = delete;
    ~Buffer() {
        if (pixels_.data != nullptr) munmap(pixels_.data, bytes());
    }

    const Pixels& pixels() const { return pixels_; }
    bool hasMissedLittle() const { return missedPixels_ <= kFewPixels; }
    bool isHeld() const { return isHeld_; }
    wl_buffer* handOver() {
        isHeld_ = true;
        return proxy_.get();
    }

    void miss(Span<const Rect> areas) {
        for (const Rect& area : areas) {
            missedPixels_ += std::int64_t{area.width} * area.height;
            if (missed_.size() == kMostMissed || 4 * missedPixels_ >= bytes()) return missAll();
            missed_.push_back(area);
        }
    }

    void missAll() {
        missed_.assign(1, bounds_);
        missedPixels_ = bytes() / 4;
    }

    /// Nothing in `area` will be copied over from now on.
    void spare(const Rect& area, const Buffer& newest) {
        for (std::size_t i = missed_.size(); i-- > 0;) {
            if (missed_.size() > kMostToCut) return catchUp(newest);
            const Rect whole = missed_[i];
            if (!whole.intersects(area)) continue;
            missed_[i] = missed_.back();
            missed_.pop_back();
            for (const Rect& side : sidesRound(whole.intersection(area), whole)) {
                if (!side.isEmpty()) missed_.push_back(side);
            }
        }
    }

    void catchUp(const Buffer& newest) {
        for (const Rect& area : missed_) {
            for (int y = area.y; y < area.bottom(); ++y)
                std::copy_n(newest.pixels_.row(y) + area.x, area.width, pixels_.row(y) + area.x);
        }
        missed_.clear();
        missedPixels_ = 0;
    }

private:
    std::int32_t bytes() const { return bounds_.width * bounds_.height * 4; }
    void onRelease() { isHeld_ = false; }

    Rect bounds_;
    Pixels pixels_;
    Owned<wl_buffer> proxy_;
    std::vector<Rect> missed_;       // they may overlap
    std::int64_t missedPixels_ = 0;  // their sum, before any was cut
    bool isHeld_ = false;
};

Swapchain::Swapchain(wl_shm* shm, Size size) : shm_(shm), size_(size) {}

// A held buffer may be destroyed, so long as its memory is never written again.
Swapchain::~Swapchain() = default;

// The newest has missed nothing. Otherwise the first free one keeps a third out of the rotation.
Swapchain::Buffer* Swapchain::freeBuffer() const {
    if (newest_ != nullptr && !newest_->isHeld()) return newest_;
    for (const auto& buffer : buffers_) {
        if (buffer && !buffer->isHeld()) return buffer.get();
    }
    return nullptr;
}

bool Swapchain::hasFreeBuffer() const { return !buffers_.back() || freeBuffer() != nullptr; }

void Swapchain::makeSpare() {
    if (newest_ == nullptr || !newest_->isHeld() || buffers_[1]) return;
    if (acquire().data != nullptr) drawn_->catchUp(*newest_);
}

Pixels Swapchain::acquire() {
    drawn_ = freeBuffer();
    if (drawn_ == nullptr && !buffers_.back()) {
        auto buffer = std::make_unique<Buffer>(shm_, size_);
        if (buffer->pixels().data == nullptr) return {};
        if (newest_ != nullptr) buffer->missAll();
        drawn_ = buffer.get();
        *std::find(buffers_.begin(), buffers_.end(), nullptr) = std::move(buffer);
    }
    if (drawn_ == nullptr) return {};
    if (newest_ != nullptr && drawn_->hasMissedLittle()) drawn_->catchUp(*newest_);
    return drawn_->pixels();
}

void Swapchain::prepare(const Rect& area) {
    if (newest_ != nullptr) drawn_->spare(area, *newest_);
}

wl_buffer* Swapchain::finish(Span<const Rect> damage) {
    if (newest_ != nullptr) drawn_->catchUp(*newest_);
    for (const auto& buffer : buffers_) {
        if (buffer && buffer.get() != drawn_) buffer->miss(damage);
    }
    newest_ = drawn_;
    return drawn_->handOver();
}

}  // namespace daub::host::wayland

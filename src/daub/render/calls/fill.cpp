// Rectangles. An outline is four thin ones, so a change to it damages only the edges that moved.
#include "daub/render/calls/fill.h"

#include <algorithm>
#include <limits>

#include "daub/render/damage.h"
#include "daub/render/fill.h"
#include "daub/render/renderer.h"

namespace daub {
namespace detail {
namespace {

void paint(const Call& call, const Canvas& canvas, const Box& area) {
    fill(canvas.strip, area, call.color());
}

void mark(const Call& call, Damage& damage, const EntrySet* colors) {
    if (colors == nullptr || colors->has(call.color())) damage.add(call.bounds());
}

void markOutside(const Box& box, const Box& hole, Damage& damage) {
    if (box.top < hole.top) damage.add({box.left, box.top, box.right, hole.top});
    if (box.left < hole.left) damage.add({box.left, hole.top, hole.left, hole.bottom});
    if (box.right > hole.right) damage.add({hole.right, hole.top, box.right, hole.bottom});
    if (box.bottom > hole.bottom) damage.add({box.left, hole.bottom, box.right, box.bottom});
}

// Leaves out what both cover, if that saves more than the windows round it cost.
void markFillChange(const Call& before, const Call& after, Damage& damage) {
    const Box old = before.bounds();
    const Box fresh = after.bounds();
    if (before.color() != after.color()) {
        if (old == fresh && std::min(old.width(), old.height()) == 1) damage.noteEdge(old);
    } else if (old.overlaps(fresh)) {
        const Box shared = old & fresh;
        const int edges = (old.left != fresh.left) + (old.top != fresh.top) +
                          (old.right != fresh.right) + (old.bottom != fresh.bottom);
        if (shared.area() > (edges - 1) * damage.windowPixels) {
            markOutside(old, shared, damage);
            return markOutside(fresh, shared, damage);
        }
    }
    damage.addMove(old, fresh);
}

// The end of `size` pixels from `start`, or `limit` if that comes first, with no overflow.
int endWithin(int start, int size, int limit) {
    const unsigned room = static_cast<unsigned>(limit) - static_cast<unsigned>(start);
    return static_cast<unsigned>(size) < room ? start + size : limit;
}

}  // namespace

const CallKind kFillKind = {paint, mark, nullptr, nullptr, nullptr, 0, false};

void markSlotChange(const Call& before, const Call& after, Damage& damage) {
    if (before.data == nullptr && after.data == nullptr)
        return markFillChange(before, after, damage);
    damage.addMove(before.bounds(), after.bounds());
}

}  // namespace detail

using detail::Box;
using detail::Call;

inline void Renderer::recordFill(const Box& bounds, Color color) {
    Call& call = *recorder_->next();
    call = Call::make(bounds, Call::kOpaque, static_cast<std::uint32_t>(color), nullptr);
    commit(&call + 1);
}

void Renderer::clear(Color color) {
    if (!state_.clip.isEmpty()) recordFill(state_.clip, color);
}

void Renderer::fillRect(int x, int y, int width, int height, Color color) {
    const Box& clip = state_.clip;
    const Point at = wrappedToScreen({x, y});
    const bool isInside = at.x >= clip.left && at.y >= clip.top && width > 0 && height > 0 &&
                          width <= clip.right - at.x && height <= clip.bottom - at.y;
    if (!isInside) return fillClipped(x, y, width, height, color);
    recorder_->enableNarrowing();
    recordFill(Box::at(at, {width, height}), color);
}

[[gnu::noinline]] void Renderer::fillClipped(int x, int y, int width, int height, Color color) {
    const Point camera = state_.camera;
    const Box clip = state_.clip.moved(camera);
    if (width <= 0 || height <= 0 || x >= clip.right || y >= clip.bottom) return;
    const Box box = {std::max(x, clip.left), std::max(y, clip.top),
                     detail::endWithin(x, width, clip.right),
                     detail::endWithin(y, height, clip.bottom)};
    if (box.isEmpty()) return;
    recorder_->enableNarrowing();
    recordFill(box.moved(-camera), color);
}

void Renderer::drawRect(int x, int y, int width, int height, Color color) {
    if (width <= 2 || height <= 2) return fillRect(x, y, width, height, color);
    constexpr int kLargest = std::numeric_limits<int>::max();
    fillRect(x, y, width, 1, color);
    fillRect(x, y, 1, height, color);
    fillRect(detail::endWithin(x, width - 1, kLargest), y, 1, height, color);
    fillRect(x, detail::endWithin(y, height - 1, kLargest), width, 1, color);
}

}  // namespace daub

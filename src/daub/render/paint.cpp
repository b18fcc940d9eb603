#include "daub/render/paint.h"

#include <array>
#include <type_traits>

#include "daub/render/fill.h"

namespace daub::detail {
namespace {

// Rows are in the top bits of a call's words, and columns next, so no call needs decoding.
class Reach {
public:
    explicit Reach(const Box& area)
        : below_(Call::corner(0, area.bottom)),
          above_(Call::corner(0, area.top + 1)),
          after_(Call::corner(0, area.right)),
          before_(Call::corner(0, area.left + 1)) {}

    bool hasRowsOf(const Call& call) const { return call.from < below_ && call.to >= above_; }
    bool hasColumnsOf(const Call& call) const {
        return call.from << 12 < after_ && call.to << 12 >= before_;
    }

private:
    std::uint32_t below_;
    std::uint32_t above_;
    std::uint32_t after_;
    std::uint32_t before_;
};

// Calls wait here, since one that covers the canvas spares those before it.
struct Queue {
    static constexpr int kNoGround = -1;

    explicit Queue(bool needsGround) : ground(needsGround ? 0 : kNoGround) {}

    std::array<const Call*, 12> calls;
    int ground;  // the colour to start from
};

[[gnu::noinline]] void paintQueue(Queue& queue, const Call* const* end, const Canvas& canvas) {
    const Strip& strip = canvas.strip;
    if (queue.ground != Queue::kNoGround) {
        const auto color = static_cast<std::uint8_t>(queue.ground);
        queue.ground = Queue::kNoGround;
        if (canvas.isOwnStrip) {
            fillQuads(strip.quads, ((canvas.area.right - strip.left + 3) >> 2) * strip.pitch,
                      color * inRegister(spread(1)));
        } else {
            fill(strip, canvas.area, color);
        }
    }
    for (const Call* const* at = queue.calls.data(); at != end; ++at) {
        const Call& call = **at;
        call.kind().paint(call, canvas, call.bounds() & canvas.area);
    }
}

// Takes a call that touches the canvas, and returns the queue's new end.
inline const Call** enqueue(Queue& queue, const Call** end, const Call& call,
                            const Canvas& canvas) {
    if (call.covers(canvas.area)) {
        end = queue.calls.data();
        queue.ground = call.data == nullptr ? call.color() : Queue::kNoGround;
        if (call.data == nullptr) return end;
    }
    *end++ = &call;
    if (end != queue.calls.data() + queue.calls.size()) return end;
    paintQueue(queue, end, canvas);
    return queue.calls.data();
}

const Call& callOf(const Call& call) { return call; }
const Call& callOf(const Call* call) { return *call; }

template <class Range>
void paintRange(Range calls, const Canvas& canvas, bool needsGround) {
    Queue queue(needsGround);
    const Call** end = queue.calls.data();
    const Reach reach(canvas.area);
    for (const auto& item : calls) {
        const Call& call = callOf(item);
        // Calls that a sweep has gathered are mostly in the right rows.
        if constexpr (std::is_same_v<Range, Calls>) {
            if (!reach.hasRowsOf(call) || !reach.hasColumnsOf(call)) continue;
        } else if (!reach.hasColumnsOf(call) || !reach.hasRowsOf(call)) {
            continue;
        }
        end = enqueue(queue, end, call, canvas);
    }
    paintQueue(queue, end, canvas);
}

}  // namespace

void paintCalls(Calls calls, const Canvas& canvas, bool needsGround) {
    paintRange(calls, canvas, needsGround);
}

void SweepPainter::paint(const Canvas& canvas) {
    if (canvas.area.top < top_ || canvas.area.bottom > bottom_) gather(canvas.area);
    if (nearEnd_ == nullptr) return paintCalls(calls_, canvas, true);
    const auto count = static_cast<std::size_t>(nearEnd_ - memory_.data());
    paintRange(Span<const Call*>(memory_.data(), count), canvas, true);
}

[[gnu::noinline]] void SweepPainter::gather(const Box& area) {
    constexpr int kLeastSlots = 32;
    constexpr int kRowsAbove = 4;
    constexpr int kRowsBelow = 24;
    nearEnd_ = nullptr;
    if (calls_.last - calls_.first < kLeastSlots) {
        bottom_ = kMaxSide;
        return;
    }
    if (patience_-- > 0) return;

    // A canvas that starts where the last list ended is part of a steady sweep.
    top_ = area.top == bottom_ ? area.top : std::max(area.top - kRowsAbove, 0);
    bottom_ = std::min(area.bottom + kRowsBelow, kMaxSide);
    const Reach reach({0, top_, 0, bottom_});
    const Call** end = memory_.begin();
    const Call** const limit = memory_.end();
    for (const Call& call : calls_) {
        if (!reach.hasRowsOf(call)) continue;
        if (end == limit) return;
        *end++ = &call;
    }
    nearEnd_ = end;
}

}  // namespace daub::detail

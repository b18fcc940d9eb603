#include "daub/render/scroller.h"

#include <array>
#include <cstdlib>
#include <cstring>
#include <utility>

#include "daub/base/integer.h"
#include "daub/render/calls/sprite.h"
#include "daub/render/calls/tiles.h"

namespace daub {
namespace detail {
namespace {

constexpr int kFramesBetweenTrials = 32;
constexpr int kFramesOnceSure = 512;  // after the same scroll has won twice
constexpr int kMostCallsAsked = 16;

int alongOf(ScrollAxis axis, Point p) { return axis == ScrollAxis::X ? p.x : p.y; }
int lengthOf(const DisplayInfo& display) {
    return alongOf(display.scrollAxis, {display.size.width, display.size.height});
}

// How far `after` lies from `before`, if it is the same thing; otherwise zero.
Point movement(const Call& before, const Call& after) {
    if (before.data != after.data || before.color() != after.color() || before.isErased() ||
        before.payloadSlots() != after.payloadSlots()) {
        return {};
    }
    if (after.payloadSlots() == 0) {
        if (after.data != nullptr) return spriteOrigin(after) - spriteOrigin(before);
        const Rect from = before.bounds().rect();
        const Rect to = after.bounds().rect();
        return from.size() == to.size() ? to.origin() - from.origin() : Point{};
    }
    const CallKind& kind = after.kind();
    if (!kind.isAnchored) return {};
    const auto* a = reinterpret_cast<const char*>(&before + 1);
    const auto* b = reinterpret_cast<const char*>(&after + 1);
    const std::size_t anchor = kind.pointers * sizeof(void*);
    if (std::memcmp(a, b, anchor) != 0) return {};
    // A layer is itself whatever its clock says. Other calls must agree in all but the anchor.
    if (kind.pointers == TileLayer::kPointers)
        return slideOf(before.payload<TileLayer>(), after.payload<TileLayer>());
    const std::size_t rest = anchor + sizeof(Point);
    if (std::memcmp(a + rest, b + rest, after.payloadSlots() * sizeof(Call) - rest) != 0) return {};
    return *reinterpret_cast<const Point*>(b + anchor) -
           *reinterpret_cast<const Point*>(a + anchor);
}

// What a call is known by from frame to frame, whatever its place: the sum of its addresses.
// It is never zero. Two things that share one are only a worse guess.
std::uintptr_t thingOf(const Call& call) {
    std::uintptr_t sum = reinterpret_cast<std::uintptr_t>(call.data);
    for (std::size_t i = 0; call.payloadSlots() != 0 && i < call.kind().pointers; ++i) {
        std::uintptr_t address = 0;
        std::memcpy(&address, reinterpret_cast<const char*>(&call + 1) + i * sizeof address,
                    sizeof address);
        sum += address;
    }
    return sum | 1;
}

// Distances along the axis, each with the area of the calls that moved by it.
class Suggestions {
public:
    struct Vote {
        int distance = 0;
        int area = 0;
        std::uintptr_t thing = 0;  // of its largest call
        int thingArea = 0;
        int wantedArea = 0;
    };

    Suggestions(ScrollAxis axis, int furthest, std::uintptr_t wanted)
        : axis_(axis), furthest_(furthest), wanted_(wanted) {}

    void ask(Calls before, Calls after) {
        const Call* opposite = before.first;
        for (const Call& call : after) {
            if (asked_ == kMostCallsAsked) return;
            const bool isStill = opposite != before.last && *opposite == call;
            if (opposite != before.last) opposite = opposite->next();
            if (call.kind().children == nullptr) {
                if (!isStill) askCall(before, call);
            } else if (call.kind().pointers != 0) {
                ask(call.kind().children(call, Age::Shown),
                    call.kind().children(call, Age::Latest));
            }
        }
    }

    // The distance by which most of the wanted thing moved; zero if none of it did.
    int wantedDistance() const {
        Vote best;
        for (const Vote& vote : votes) {
            if (vote.wantedArea > best.wantedArea) best = vote;
        }
        return best.distance;
    }

    std::array<Vote, 3> votes;

private:
    void askCall(Calls before, const Call& call) {
        int nearest = 0;
        for (const Call& old : before) {
            if (old.data != call.data) continue;
            if (old == call) return;
            const Point moved = movement(old, call);
            const int distance = alongOf(axis_, moved);
            if (distance == 0 || moved != along(axis_, distance)) continue;
            if (std::abs(distance) < (nearest == 0 ? furthest_ : std::abs(nearest)))
                nearest = distance;
        }
        ++asked_;
        if (nearest == 0) return;
        Vote* vote = votes.data();
        for (Vote& other : votes) {
            if (vote->distance == nearest) break;
            if (other.distance == nearest || other.area < vote->area) vote = &other;
        }
        const int area = call.bounds().area();
        if (vote->distance != nearest) {
            if (area <= vote->area) return;
            *vote = {nearest};
        }
        vote->area += area;
        if (thingOf(call) == wanted_) vote->wantedArea += area;
        if (area <= vote->thingArea) return;
        vote->thing = thingOf(call);
        vote->thingArea = area;
    }

    ScrollAxis axis_;
    int furthest_;
    std::uintptr_t wanted_;
    int asked_ = 0;
};

bool isAmong(const Call& call, Calls calls) {
    for (const Call& other : calls) {
        if (other == call) return true;
    }
    return false;
}

// Leaves out of the ring a bar that stays put right across either end of the screen.
ScrollRing ringFor(const DisplayInfo& display, Calls before, Calls after) {
    const ScrollAxis axis = display.scrollAxis;
    const int length = lengthOf(display);
    int first = 0;
    int end = length;
    for (const Call& call : after) {
        const Box bar = call.bounds();
        const int from = alongOf(axis, {bar.left, bar.top});
        const int to = alongOf(axis, {bar.right, bar.bottom});
        if (bar != (linesOf(axis, from, to) & Box::at({}, display.size)) || !isAmong(call, before))
            continue;
        if (from == 0 && to <= length / 3) first = std::max(first, to);
        if (to == length && from >= length - length / 3) end = std::min(end, from);
    }
    return {first, end - first, 0};
}

void reset(Sender& sender, const DisplayInfo& display) { sender.scroll({0, lengthOf(display), 0}); }

// `ring` is as it was before the scroll.
void send(Sender& sender, ScrollAxis axis, ScrollRing ring, int distance) {
    const int end = ring.first + ring.count;
    const int from = ring.first + std::max(distance, 0);
    const int to = end + std::min(distance, 0);
    ring.offset = floorMod(ring.offset - distance, ring.count);
    sender.scroll(ring);
    sender.sendWhole(distance > 0 ? linesOf(axis, ring.first, from) : linesOf(axis, to, end));
    sender.sendShifted(linesOf(axis, 0, ring.first), {});
    sender.sendShifted(linesOf(axis, from, to), along(axis, distance));
    sender.sendShifted(linesOf(axis, end, kMaxSide), {});
}

bool trySend(ScrollState& state, Sender& sender, const DisplayInfo& display, const Frame& frame) {
    // Painting the whole screen twice is worth about a twentieth of sending it.
    const int overhead = display.size.width * display.size.height / 20;
    if (frame.damage.roughArea() < overhead) return false;

    const Calls before = frame.list.calls(Age::Shown);
    const Calls after = frame.list.calls(Age::Latest);
    const ScrollAxis axis = display.scrollAxis;
    // Changing the ring of a scrolled panel would shuffle its picture.
    const ScrollRing ring = state.ring.offset != 0 ? state.ring : ringFor(display, before, after);
    Suggestions suggestions(axis, ring.count / 2, state.choice);
    suggestions.ask(before, after);
    int movedArea = 0;
    for (const auto& vote : suggestions.votes) movedArea += vote.area;
    if (movedArea < display.size.width * display.size.height / 32) {
        if (state.choice == 0) state.framesToTrial = 0;
        return false;
    }

    int distance = suggestions.wantedDistance();
    if (--state.framesToTrial < 0 || (state.choice != 0 && distance == 0)) {
        const int expected = std::exchange(distance, 0);
        state.choice = 0;
        state.stillPrice = sender.price([&] { sender.sendDamage(Sender::Trim::Always); });
        int best = state.stillPrice - overhead;
        for (const auto& vote : suggestions.votes) {
            // Only a trial that turns the ring leaves the damage as it found it.
            if (best <= 0 || vote.distance == 0 || vote.area < movedArea / 8) continue;
            const int price = sender.price([&] { send(sender, axis, ring, vote.distance); });
            if (price >= best) continue;
            best = price;
            state.choice = vote.thing;
            distance = vote.distance;
        }
        const bool isSure = distance != 0 && distance == expected;
        state.framesToTrial = isSure ? kFramesOnceSure : kFramesBetweenTrials;
        if (distance == 0) {
            // As it was priced. The trials have redone the damage, which says nothing of how the
            // trim pays in other frames.
            sender.sendDamage(Sender::Trim::Always);
            return true;
        }
    }
    if (distance == 0) return false;

    send(sender, axis, ring, distance);
    state.ring = {ring.first, ring.count, floorMod(ring.offset - distance, ring.count)};
    const Sender::Totals& sent = sender.totals();
    if (sent.sentPixels + sent.windows * sender.tariff().window > state.stillPrice)
        state.framesToTrial = 0;
    return true;
}

}  // namespace
}  // namespace detail

const Scrolling kHardwareScroll = {detail::reset, detail::trySend,
                                   detail::callSender<&detail::Sender::sendAcrossSeams>,
                                   &detail::kNarrowing};

}  // namespace daub

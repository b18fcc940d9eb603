#include "daub/render/draw_list.h"

#include <utility>

namespace daub::detail {

void DrawList::reset(Call* memory, int slots) {
    next_ = begin_ = memory;
    shown_ = end_ = memory + slots + kMaxCallSlots;
    damage_ = nullptr;
    isAbandoned_ = false;
}

void DrawList::open(Damage& damage) {
    damage_ = &damage;
    next_ = begin_;
    limit_ = shown_ - kMaxCallSlots;
    diff_.start(shown_, begin_);
    callCount = slotsDropped_ = grainWeight = 0;
    shownGrain = std::exchange(grain, {});
    untilChange = 0;
    isAbandoned_ = false;
    canReplay_ = true;
}

void DrawList::makeRoom(Call* call) {
    if (isAbandoned_) return dropFrom(call);
    if (slotsDropped_ != 0 || next_ > end_ - kMaxCallSlots) {
        markCall(*call, *damage_);
        return dropFrom(call);
    }
    diffUpTo(next_ + kMaxCallSlots);
    shown_ = diff_.before();
    limit_ = shown_ - kMaxCallSlots;
    canReplay_ = false;
}

// Deals with every new call, and with the old ones that start before `shownEnd`.
void DrawList::diffUpTo(const Call* shownEnd) {
    diff_.advance(end_, next_, *damage_);
    diff_.removeUpTo(shownEnd, *damage_);
}

// With no room left after it, every later call comes to `makeRoom` too.
void DrawList::dropFrom(Call* call) {
    slotsDropped_ += static_cast<int>(next_ - call);
    next_ = limit_ = call;
    canReplay_ = false;
}

void DrawList::abandon() {
    shown_ = end_;
    isAbandoned_ = true;
    dropFrom(begin_);
}

void DrawList::close() {
    if (isAbandoned_) return;
    // After a still frame, the likeliest thing is another, which is quicker to see than to diff.
    if (wasStill_ && canReplay_ && next_ - begin_ == end_ - shown_ &&
        areSameSlots(begin_, next_, shown_))
        return;
    diffUpTo(end_);
}

void DrawList::settle() {
    if (!isOpen()) return;
    damage_ = nullptr;
    wasStill_ = canReplay_ && !hasChanged();
    if (wasStill_) return;
    Call* to = end_;
    for (const Call* from = next_; from != begin_;) *--to = *--from;
    shown_ = to;
}

}  // namespace daub::detail

#include "daub/render/diff.h"

#include "daub/render/damage.h"

namespace daub::detail {
namespace {

constexpr unsigned kLookAhead = 6;

// Whether two calls start within a few pixels of each other, as one thing that moved would.
bool hasMovedLittle(const Call& before, const Call& after) {
    constexpr int kNear = 4;
    const std::uint32_t offset =
        (after.from >> 8) - (before.from >> 8) + (Call::corner(kNear, kNear) >> 8);
    return (offset & ~(Call::corner(2 * kNear - 1, 2 * kNear - 1) >> 8)) == 0;
}

Call* markUpTo(Call* call, const Call* end, Damage& damage) {
    for (; call < end; call = call->next()) markCall(*call, damage);
    return call;
}

}  // namespace

void markCall(const Call& call, Damage& damage, const EntrySet* colors) {
    if (!call.isErased()) call.kind().mark(call, damage, colors);
}

void markBoth(const Call& before, const Call& after, Damage& damage) {
    markCall(before, damage);
    markCall(after, damage);
}

void markChange(const Call& before, const Call& after, Damage& damage) {
    if (before.isErased()) return markCall(after, damage);
    if ((before.payloadSlots() | after.payloadSlots()) == 0) {
        if (damage.markSlotChange != nullptr) return damage.markSlotChange(before, after, damage);
    } else if (before.data == after.data && after.kind().markChange != nullptr) {
        return after.kind().markChange(before, after, damage);
    }
    markBoth(before, after, damage);
}

void Diff::advance(const Call* beforeEnd, const Call* afterEnd, Damage& damage) {
    for (;;) {
        Call* before = before_;
        Call* after = after_;
        while (after != afterEnd && before != beforeEnd && *before == *after) {
            before = before->next();
            after = after->next();
        }
        if (after != after_) misses_ = 0;
        before_ = before;
        after_ = after;
        if (after == afterEnd) return;

        hasFoundChange_ = true;
        if (before == beforeEnd) {
            after_ = markUpTo(after, afterEnd, damage);
            return;
        }
        // Look further after 2, 4, 8... misses. A burst of any size is then found, and yet the work
        // stays linear when everything has changed.
        ++misses_;
        const bool isDue = misses_ > 1 && (misses_ & (misses_ - 1)) == 0;
        const bool isLikelyMove = hasMovedLittle(*before, *after);
        const unsigned steps = isDue ? misses_ * (isLikelyMove ? 2 : kLookAhead) : kLookAhead;
        if ((isLikelyMove && !isDue) || !resynchronize(beforeEnd, afterEnd, steps, damage)) {
            markChange(*before, *after, damage);
            before_ = before->next();
            after_ = after->next();
        }
    }
}

void Diff::removeUpTo(const Call* end, Damage& damage) {
    hasFoundChange_ = hasFoundChange_ || before_ < end;
    before_ = markUpTo(before_, end, damage);
}

// Looks for the nearest run of removed or of inserted calls that would explain a difference.
[[gnu::noinline]] bool Diff::resynchronize(const Call* beforeEnd, const Call* afterEnd,
                                           unsigned steps, Damage& damage) {
    const Call& before = *before_;
    const Call& after = *after_;
    const Call* old = before.next();
    const Call* fresh = after.next();
    for (; steps > 0; --steps) {
        if (old != beforeEnd) {
            if (*old == after) {
                before_ = markUpTo(before_, old, damage);
                return true;
            }
            old = old->next();
        } else if (fresh == afterEnd) {
            break;
        }
        if (fresh != afterEnd) {
            if (*fresh == before) {
                after_ = markUpTo(after_, fresh, damage);
                return true;
            }
            fresh = fresh->next();
        }
    }
    return false;
}

}  // namespace daub::detail

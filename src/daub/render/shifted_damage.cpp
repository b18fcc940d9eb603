#include "daub/render/shifted_damage.h"

#include <algorithm>
#include <array>
#include <cstring>

#include "daub/render/calls/sprite.h"
#include "daub/render/damage.h"
#include "daub/render/diff.h"

namespace daub::detail {
namespace {

constexpr int kLookAhead = 24;

bool isSprite(const Call& call) { return call.payloadSlots() == 0 && call.data != nullptr; }
bool isMovable(const Call& call) { return call.payloadSlots() == 0 || call.kind().isAnchored; }

// A copy of a call that has been moved, and cut to bounds that are not empty. A sprite in one slot
// is placed by its bounds, so its copy is good for marking and not for painting.
class MovedCall {
public:
    MovedCall(const Call& call, const Box& bounds, Point shift) {
        std::copy(&call, call.next(), slots_.data());
        slots_[0] = Call::make(bounds, call.from & 0xFF, call.color(), call.data);
        if (call.payloadSlots() == 0) return;
        auto* const anchor =
            reinterpret_cast<char*>(&slots_[1]) + call.kind().pointers * sizeof(void*);
        Point place;
        std::memcpy(&place, anchor, sizeof place);
        place += shift;
        std::memcpy(anchor, &place, sizeof place);
    }

    const Call& operator*() const { return slots_[0]; }

private:
    std::array<Call, kMaxCallSlots> slots_;
};

class ShiftedDiff {
public:
    ShiftedDiff(const Box& area, Point shift, Damage& damage)
        : area_(area), shift_(shift), damage_(damage) {}

    void run(Calls before, Calls after) {
        for (const Call& old : before) {
            const Box bounds = old.bounds().moved(shift_) & area_;
            if (bounds.isEmpty()) continue;
            Call* const partner = findPartner(old, bounds, after);
            if (partner == nullptr) {
                mark(old, shift_);
                continue;
            }
            for (const Call& skipped : Calls{after.first, partner}) mark(skipped, {});
            after.first = partner->next();
            if (old.payloadSlots() == 0) continue;
            const MovedCall moved(old, bounds, shift_);
            const MovedCall fresh(*partner, partner->bounds() & area_, {});
            // All the damage so far is from calls beneath these two.
            if (old.kind().unmark != nullptr && !damage_.isEmpty())
                old.kind().unmark(*fresh, damage_);
            if (!(*moved == *fresh)) markChange(*moved, *fresh, damage_);
        }
        for (const Call& fresh : after) mark(fresh, {});
    }

private:
    // For a call in one slot, one that paints the same. For any other, one of the same kind and
    // data, which can narrow what differs.
    Call* findPartner(const Call& old, const Box& bounds, Calls candidates) const {
        if (!isMovable(old)) return nullptr;
        int steps = kLookAhead;
        for (Call& call : candidates) {
            if (steps-- == 0) break;
            if (call.data != old.data || call.color() != old.color()) continue;
            const Box own = call.bounds() & area_;
            if (old.payloadSlots() != 0 ? hasSameData(old, call) && !own.isEmpty()
                                        : own == bounds && hasSamePlace(old, call)) {
                return &call;
            }
        }
        return nullptr;
    }

    static bool hasSameData(const Call& a, const Call& b) {
        return std::memcmp(&a + 1, &b + 1, a.kind().pointers * sizeof(void*)) == 0;
    }
    bool hasSamePlace(const Call& old, const Call& fresh) const {
        return !isSprite(old) || (spriteOrigin(old) + shift_ == spriteOrigin(fresh) &&
                                  spriteFlip(old) == spriteFlip(fresh));
    }

    void mark(const Call& call, Point shift) const {
        const Box bounds = call.bounds().moved(shift) & area_;
        if (bounds.isEmpty()) return;
        if (call.payloadSlots() == 0 || !isMovable(call)) return damage_.add(bounds);
        markCall(*MovedCall(call, bounds, shift), damage_);
    }

    Box area_;
    Point shift_;
    Damage& damage_;
};

}  // namespace

void markShifted(Calls before, Calls after, const Box& area, Point shift, Damage& damage) {
    ShiftedDiff(area, shift, damage).run(before, after);
}

}  // namespace daub::detail

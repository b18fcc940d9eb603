// Matches a frame's calls with the last frame's, in order, and turns the rest into damage.
//
// The matched calls form a common subsequence, so a pixel that no unmatched call touches is painted
// by the same calls in the same order, and cannot have changed.
#pragma once

#include "daub/render/call.h"

namespace daub::detail {

class Diff {
public:
    void start(Call* before, Call* after) {
        before_ = before;
        after_ = after;
        misses_ = 0;
        hasFoundChange_ = false;
    }

    /// Goes on from where it stopped, until it has dealt with every call before `afterEnd`.
    void advance(const Call* beforeEnd, const Call* afterEnd, Damage& damage);
    /// Counts the old calls before `end` as removed.
    void removeUpTo(const Call* end, Damage& damage);

    /// The first old call that is still needed.
    Call* before() const { return before_; }
    bool hasFoundChange() const { return hasFoundChange_; }

private:
    bool resynchronize(const Call* beforeEnd, const Call* afterEnd, unsigned steps, Damage& damage);

    Call* before_ = nullptr;
    Call* after_ = nullptr;
    unsigned misses_ = 0;  // pairs in a row that differed
    bool hasFoundChange_ = false;
};

/// Adds the pixels that can differ when one call takes the place of another.
void markChange(const Call& before, const Call& after, Damage& damage);

/// The same for two calls that have nothing in common.
void markBoth(const Call& before, const Call& after, Damage& damage);

/// Adds a call's pixels; if `colors` is given, at least those that use them.
void markCall(const Call& call, Damage& damage, const EntrySet* colors = nullptr);

}  // namespace daub::detail

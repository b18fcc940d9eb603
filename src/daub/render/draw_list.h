// The calls of this frame and of the last, in one buffer.
//
// Last frame's calls lie at the end, and new ones are written from the start. If the two meet, the
// diff runs early and frees the old calls that it has dealt with. So a list can fill the whole
// buffer and still be diffed; it only gives up the replay that the trim needs.
//
// Calls that do not fit even so are the frame's tail. They are not kept, and count as damage.
#pragma once

#include "daub/base/span.h"
#include "daub/render/diff.h"
#include "daub/render/recorder.h"

namespace daub::detail {

class DrawList : public Recorder {
public:
    /// Room for the largest call is kept beyond the capacity.
    static constexpr std::size_t bytesFor(int slots) {
        return static_cast<std::size_t>(slots + kMaxCallSlots) * sizeof(Call);
    }

    /// Starts with no calls, in `bytesFor(slots)` of memory.
    void reset(Call* memory, int slots);
    int capacity() const { return static_cast<int>(end_ - begin_) - kMaxCallSlots; }

    /// A frame is `open`, the calls, `close`, and `settle` once it has been sent.
    void open(Damage& damage);
    void close();
    void settle();
    /// In place of `close`, for calls that the display shows already.
    void closeWithoutDiff() { canReplay_ = false; }
    bool isOpen() const { return damage_ != nullptr; }

    /// Stops keeping calls until the next `open`, and forgets all that it has.
    void abandon();
    bool isAbandoned() const { return isAbandoned_; }
    bool hasTail() const { return slotsDropped_ != 0 && !isAbandoned_; }
    /// What the frame's calls take, or would have taken.
    int slotsNeeded() const { return slotsDropped_ + static_cast<int>(next_ - begin_); }

    /// Whether `calls(Age::Shown)` is still all of the last frame.
    bool canReplay() const { return canReplay_; }
    bool hasChanged() const { return diff_.hasFoundChange(); }
    Calls calls(Age age) const {
        if (isAbandoned_) return {};
        return age == Age::Latest && isOpen() ? Calls{begin_, next_} : Calls{shown_, end_};
    }

    /// The memory between the two frames' calls, which is free from `close` to `settle`.
    Span<std::uint32_t> gap() const {
        auto* const first = reinterpret_cast<std::uint32_t*>(next_);
        return {first, static_cast<std::size_t>(reinterpret_cast<std::uint32_t*>(shown_) - first)};
    }

    Point shownGrain;  ///< last frame's

protected:
    void makeRoom(Call* call) override;

private:
    void diffUpTo(const Call* shownEnd);
    void dropFrom(Call* call);

    Call* begin_ = nullptr;
    Call* shown_ = nullptr;
    Call* end_ = nullptr;
    Damage* damage_ = nullptr;
    Diff diff_;
    int slotsDropped_ = 0;
    bool isAbandoned_ = false;
    bool canReplay_ = false;
    bool wasStill_ = false;
};

}  // namespace daub::detail

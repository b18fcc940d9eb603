// One draw call, as a value that holds everything that decides its pixels.
//
// A call takes one slot of 12 bytes on a board. Filled rectangles and most sprites need no more.
// Any other call names its kind, and its payload follows in further slots. Two calls that are
// equal byte for byte paint the same, unless a source that they name has reported an edit.
#pragma once

#include <cstddef>
#include <cstdint>
#include <new>
#include <type_traits>
#include <utility>

#include "daub/base/box.h"
#include "daub/base/compiler.h"
#include "daub/graphics/bitmap.h"
#include "daub/graphics/palette.h"
#include "daub/graphics/source.h"
#include "daub/graphics/strip.h"

namespace daub::detail {

class Damage;
struct CallKind;

/// A slot's size on a board. A desktop's are larger, but a call takes as many there.
inline constexpr std::size_t kSlotBytes = 12;
inline constexpr int kMaxCallSlots = 8;

struct [[gnu::may_alias]] Call {
    static constexpr std::uint32_t kPayloadSlots = 0x07;
    static constexpr int kFlagShift = 3;            ///< four bits that are the kind's to use
    static constexpr std::uint32_t kOpaque = 0x80;  ///< paints every pixel of its bounds

    std::uint32_t from;  ///< top << 20 | left << 8 | the bits above
    std::uint32_t to;    ///< bottom << 20 | right << 8 | colour
    const void* data;    ///< with a payload, the kind; else a sprite's bitmap, or null for a fill

    /// `bounds` is on the screen and inside the clip, so the clip needs no storing.
    static Call make(const Box& bounds, std::uint32_t tag, std::uint32_t color, const void* data) {
        return {corner(bounds.left, bounds.top) | tag, corner(bounds.right, bounds.bottom) | color,
                data};
    }
    static std::uint32_t corner(int x, int y) {
        return static_cast<std::uint32_t>(y) << 20 | static_cast<std::uint32_t>(x) << 8;
    }

    Box bounds() const {
        return {static_cast<int>(from >> 8 & 0xFFF), static_cast<int>(from >> 20),
                static_cast<int>(to >> 8 & 0xFFF), static_cast<int>(to >> 20)};
    }
    std::uint8_t color() const { return static_cast<std::uint8_t>(to); }
    std::uint32_t flags() const { return from >> kFlagShift & 15; }
    bool isOpaque() const { return (from & kOpaque) != 0; }
    bool covers(const Box& area) const { return isOpaque() && bounds().contains(area); }
    std::uint32_t payloadSlots() const { return from & kPayloadSlots; }

    // Most calls have no payload, and a branch is cheaper than multiplying by a slot's size.
    const Call* next() const {
        if (__builtin_expect(payloadSlots() == 0, 1)) return this + 1;
        return this + 1 + inRegister(payloadSlots());
    }
    Call* next() { return const_cast<Call*>(std::as_const(*this).next()); }

    template <class Payload>
    const Payload& payload() const {
        return *reinterpret_cast<const Payload*>(this + 1);
    }
    const CallKind& kind() const;

    /// A call whose source has died stays in its list, but paints nothing and equals nothing.
    void erase() { *this = {0xFFFFFF00 | payloadSlots(), 0, nullptr}; }
    bool isErased() const { return to == 0; }

    bool hasBoundsOf(const Call& other) const {
        return ((from ^ other.from) | (to ^ other.to)) >> 8 == 0;
    }
    bool isSameSlot(const Call& other) const {
        return from == other.from && to == other.to && data == other.data;
    }
};

inline bool areSameSlots(const Call* first, const Call* end, const Call* other) {
    for (; first != end; ++first, ++other) {
        if (!first->isSameSlot(*other)) return false;
    }
    return true;
}

inline bool operator==(const Call& a, const Call& b) {
    return a.isSameSlot(b) && (a.payloadSlots() == 0 || areSameSlots(&a + 1, a.next(), &b + 1));
}

/// Calls in painting order.
struct Calls {
    class Iterator {
    public:
        explicit Iterator(Call* call) : call_(call) {}
        Call& operator*() const { return *call_; }
        void operator++() { call_ = call_->next(); }
        bool operator!=(Iterator other) const { return call_ != other.call_; }

    private:
        Call* call_;
    };

    Iterator begin() const { return Iterator(first); }
    Iterator end() const { return Iterator(last); }

    Call* first = nullptr;
    Call* last = nullptr;  ///< just past the final call
};

/// Which frame's calls are meant, where a snapshot has those of two.
enum class Age : std::uint8_t { Shown, Latest };

struct Canvas;

/// Paints `area`, which is not empty and lies inside both the call's bounds and the canvas's area.
using PaintFunction = void (*)(const Call& call, const Canvas& canvas, const Box& area);

/// Where calls paint.
struct Canvas {
    Strip strip;
    Box area;  ///< what is to be painted
    Age age = Age::Latest;
    bool* hasReportedBadTile = nullptr;  ///< null where a tile outside its set is no news
    /// A sprite in one slot has no room to name its code, so whoever recorded it does.
    PaintFunction paintSprite = nullptr;
    /// Whether the strip is just the area, rounded out, and its other pixels may be overwritten.
    bool isOwnStrip = false;

    /// A part of the area, rounded out to the strip wherever it reaches the area's edge.
    Box widened(const Box& part) const {
        if (!isOwnStrip) return part;
        return {
            part.left == area.left ? strip.left : part.left,
            part.top == area.top ? strip.top : part.top,
            part.right == area.right ? part.right + ((strip.left - part.right) & 3) : part.right,
            part.bottom == area.bottom ? strip.top + strip.pitch : part.bottom};
    }
};

/// What one kind of call can do. A game that never makes a call of a kind links none of this.
///
/// A payload starts with `pointers` pointers to all the data that it reads. If `isAnchored`, a
/// `Point` follows them, and the rest says nothing of where the call is.
struct CallKind {
    PaintFunction paint;
    /// Adds the call's pixels to the damage; if `colors` is given, at least those that use them.
    void (*mark)(const Call& call, Damage& damage, const EntrySet* colors);
    /// Optional. Adds only what differs between two calls of this kind.
    void (*markChange)(const Call& before, const Call& after, Damage& damage);
    /// Optional. Forces the pixels that an edit affects. Without it, all of the bounds are.
    void (*markEdit)(const Call& call, const Edit& edit, Damage& damage);
    /// Optional. The calls that this one paints.
    Calls (*children)(const Call& call, Age age);
    std::uint8_t pointers;
    bool isAnchored;
    /// Optional. Removes from the damage what the call covers.
    void (*unmark)(const Call& call, Damage& damage) = nullptr;
};

extern const CallKind kFillKind;
extern const CallKind kSpriteKind;

inline const CallKind& Call::kind() const {
    if (payloadSlots() != 0) return *static_cast<const CallKind*>(data);
    return data == nullptr ? kFillKind : kSpriteKind;
}

/// Whether the call, or one inside it, reads from the source.
bool names(const Call& call, const Source& source, Age age);
bool names(Calls calls, const Source& source, Age age = Age::Latest);
/// Forces the pixels that an edit affects, in a call that is on the screen.
void markEdit(const Call& call, const Edit& edit, Damage& damage);
/// Erases every shown call that names the source, and forces its bounds.
void eraseCalls(Calls calls, const Source& source, Damage& damage);

}  // namespace daub::detail

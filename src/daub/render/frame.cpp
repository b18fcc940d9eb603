#include "daub/render/frame.h"

#include <utility>

#include "daub/base/log.h"

namespace daub::detail {
namespace {

// A call that is already recorded would show the source as it is now, not as it was when drawn.
// Painting each call at once gives the frame that the game meant.
void refuseLateChange(Frame& frame, const Source& source) {
    if (!frame.list.isOpen()) return;
    // There is no telling which sources a tail names.
    if (frame.list.hasTail()) frame.list.abandon();
    if (!names(frame.list.calls(Age::Latest), source)) return;
    frame.list.abandon();
    if (std::exchange(frame.hasReportedLateChange, true)) return;
    logError(
        "Screen: an image, map or snapshot was changed or destroyed after being drawn in "
        "the same frame, which makes frames slow; change it in update, and keep it alive");
}

void onEdit(Watcher& watcher, const Edit& edit) {
    auto& frame = static_cast<Frame&>(watcher);
    frame.isEdited = true;
    refuseLateChange(frame, edit.source);
    frame.needsFullRepaint = frame.needsFullRepaint || frame.showsNoList;
    Calls& calls = frame.editedCalls;
    if (&edit.source != frame.edited || frame.list.isOpen()) {
        frame.edited = &edit.source;
        calls = {};
        for (Call& call : frame.list.calls(Age::Shown)) {
            if (!names(call, edit.source, Age::Shown)) continue;
            calls = {calls.first != nullptr ? calls.first : &call, call.next()};
        }
    }
    for (const Call& call : calls) markEdit(call, edit, frame.damage);
    // The screen's list may be done with a snapshot's call before the snapshot is with its own.
    if (frame.capture == nullptr) return;
    for (const Call& call : frame.capture->calls(Age::Shown)) markEdit(call, edit, frame.damage);
}

void onLoss(Watcher& watcher, const Source& source) {
    auto& frame = static_cast<Frame&>(watcher);
    refuseLateChange(frame, source);
    frame.edited = nullptr;
    // Snapshots hear first, since erasing a call in one hides the source from it.
    frame.forEachSource([&](const Source& other) {
        if (&other == &source || other.keeper() == nullptr) return;
        other.keeper()->forget(other, source, frame.damage);
    });
    eraseCalls(frame.list.calls(Age::Shown), source, frame.damage);
}

}  // namespace

void Frame::watch(const Source& source) {
    static constexpr Handlers kHandlers = {onEdit, onLoss};
    if (!source.isAttachedTo(*this)) source.attach(*this, kHandlers);
}

void Recorder::watch(const Source* source) const {
    if (source != nullptr && watcher != nullptr) static_cast<Frame*>(watcher)->watch(*source);
}

}  // namespace daub::detail

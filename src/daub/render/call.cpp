#include "daub/render/call.h"

#include "daub/render/calls/sprite.h"
#include "daub/render/damage.h"

namespace daub::detail {
namespace {

bool namesDirectly(const Call& call, const Source& source) {
    if (call.payloadSlots() == 0) return source.holds(call.data);
    using Pointer [[gnu::may_alias]] = const void*;
    const auto* pointers = reinterpret_cast<const Pointer*>(&call + 1);
    for (int i = 0; i < call.kind().pointers; ++i) {
        if (source.holds(pointers[i])) return true;
    }
    return false;
}

Calls childrenOf(const Call& call, Age age) {
    const auto children = call.kind().children;
    return children != nullptr ? children(call, age) : Calls{};
}

}  // namespace

bool names(const Call& call, const Source& source, Age age) {
    if (call.isErased()) return false;
    return namesDirectly(call, source) || names(childrenOf(call, age), source, age);
}

bool names(Calls calls, const Source& source, Age age) {
    for (const Call& call : calls) {
        if (names(call, source, age)) return true;
    }
    return false;
}

void markEdit(const Call& call, const Edit& edit, Damage& damage) {
    if (call.isErased()) return;
    if (!namesDirectly(call, edit.source)) {
        for (const Call& child : childrenOf(call, Age::Shown)) markEdit(child, edit, damage);
    } else if (call.payloadSlots() == 0) {
        markSpriteEdit(call, edit, damage);
    } else if (call.kind().markEdit != nullptr) {
        call.kind().markEdit(call, edit, damage);
    } else {
        damage.force(call.bounds());
    }
}

void eraseCalls(Calls calls, const Source& source, Damage& damage) {
    for (Call& call : calls) {
        if (call.isErased()) continue;
        if (namesDirectly(call, source)) {
            // A snapshot may have kept the call from before the screen was turned.
            damage.forceClipped(call.bounds(), Box::at({}, damage.size()));
            call.erase();
        } else {
            eraseCalls(childrenOf(call, Age::Shown), source, damage);
        }
    }
}

}  // namespace daub::detail

// Paints the calls that touch a canvas, from the topmost one that covers it.
#pragma once

#include "daub/base/span.h"
#include "daub/render/call.h"

namespace daub::detail {

/// With `needsGround`, what no call covers becomes entry 0.
void paintCalls(Calls calls, const Canvas& canvas, bool needsGround);

/// Paints the same calls on many canvases that come roughly from top to bottom. It keeps a list of
/// the calls near the rows in hand, so that a small canvas does not pay for a long draw list.
class SweepPainter {
public:
    SweepPainter(Calls calls, Span<const Call*> memory) : calls_(calls), memory_(memory) {}

    void paint(const Canvas& canvas);

private:
    void gather(const Box& area);

    Calls calls_;
    Span<const Call*> memory_;
    const Call** nearEnd_ = nullptr;  // null if the calls near these rows are too many to list
    int top_ = 0;
    int bottom_ = 0;
    int patience_ = 3;  // canvases that go by before a list is worth making
};

}  // namespace daub::detail

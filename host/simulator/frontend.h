// Where a simulated game meets a person: a window, or nothing at all.
#pragma once

#include <algorithm>

#include "daub/engine/frame_stats.h"
#include "daub/engine/platform.h"
#include "panel/virtual_bus.h"

namespace daub::host {

/// A platform that can also show the glass of a virtual panel. Its pointer is in the glass's
/// pixels.
class Frontend : public Platform {
public:
    virtual ~Frontend() = default;

    /// A frame has been sent, and `traffic` is what it changed.
    virtual void show(const Traffic& traffic, const FrameStats& stats) = 0;
};

/// Has no input, and a clock that moves only by being waited for, so a run always goes the same
/// way.
class Headless final : public Frontend {
public:
    Microseconds now() override { return now_; }
    bool waitUntil(Microseconds deadline, Wake /*wake*/) override {
        if (deadline != kNever) now_ = std::max(now_, deadline);
        return true;
    }
    RawInput readInput(Step /*step*/) override { return {}; }
    void show(const Traffic& /*traffic*/, const FrameStats& /*stats*/) override {}

private:
    Microseconds now_ = 0;
};

}  // namespace daub::host

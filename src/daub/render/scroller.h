// Uses the panel's own scroll when the picture has moved along its axis.
//
// Calls that are in both frames but at different places suggest distances. Whether one of them
// pays is found by trying each without sending, and the verdict stands for some frames. A wrong
// guess costs time and never a pixel, since a scrolled frame is diffed and trimmed against the
// moved picture.
#pragma once

#include <cstdint>

#include "daub/render/sender.h"

namespace daub {

/// For `PanelSettings::scrolling`. A game that does not name it links none of this code.
extern const Scrolling kHardwareScroll;

namespace detail {

/// What a screen remembers between frames; all zero while it has not scrolled.
struct ScrollState {
    ScrollRing ring;
    std::uintptr_t choice = 0;  ///< stands for the map or picture to scroll with, if there is one
    int framesToTrial = 0;
    int stillPrice = 0;  ///< of the frame of the last trial, without scrolling
};

}  // namespace detail

struct Scrolling {
    /// Puts the panel back as it is when it has never scrolled, before a full repaint.
    void (*reset)(detail::Sender& sender, const DisplayInfo& display);
    /// Sends the whole frame, scrolled if that pays, or returns false with nothing sent.
    bool (*trySend)(detail::ScrollState& state, detail::Sender& sender, const DisplayInfo& display,
                    const detail::Frame& frame);
    /// Sends a region to a panel whose ring has turned.
    void (*sendAcrossSeams)(detail::Sender& sender, const detail::Region& region,
                            const detail::Box& area, detail::Sender::Trim trim);
    const detail::Narrowing* narrowing;
};

}  // namespace daub

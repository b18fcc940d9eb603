// The state of the frame in hand, which a screen shares with its sender and its snapshots.
// It watches the sources that were drawn, and turns their edits and their ends into damage.
#pragma once

#include "daub/render/damage.h"
#include "daub/render/draw_list.h"
#include "daub/render/workspace.h"

namespace daub::detail {

struct Frame : Watcher {
    /// Has a source report to this frame. A game that draws only constant data links none of that.
    void watch(const Source& source);

    const DrawList* capture = nullptr;  ///< a snapshot's, while it is taking calls
    Workspace workspace;
    bool canReplay = true;     ///< cleared when last frame's calls are no longer all there
    bool hasCaptured = false;  ///< set when sources are to be told of the end of the frame
    bool isEdited = false;     ///< a source has changed since the last frame
    bool showsTail = false;    ///< the frame on the display had one, which waits in the damage
    bool showsNoList = false;  ///< nothing is known of the calls of the frame on the display
    bool needsFullRepaint = true;
    bool hasReportedLateChange = false;
    bool hasReportedBadTile = false;

    /// Edits come in bursts, so the shown calls that name the last edited source are kept to hand.
    const Source* edited = nullptr;
    Calls editedCalls;

    DrawList list;
    Damage damage;
};

}  // namespace daub::detail

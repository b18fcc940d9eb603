// A snapshot's draw list. Calls that do not fit go on to the screen's own list, so scenery that is
// too large for its snapshot still has the room of both.
#pragma once

#include <algorithm>

#include "daub/render/draw_list.h"

namespace daub::detail {

class SpillingList final : public DrawList {
public:
    void open(Damage& damage, Recorder& outer) {
        DrawList::open(damage);
        outer_ = &outer;
        watcher = outer.watcher;
        reach = outer.reach;
        slotsSpilled_ = 0;
    }

    int slotsSpilled() const { return slotsSpilled_; }

private:
    void makeRoom(Call* call) override {
        if (slotsSpilled_ == 0 && slotsNeeded() <= capacity()) return DrawList::makeRoom(call);
        slotsSpilled_ += static_cast<int>(next_ - call);
        --callCount;
        if (paintSprite != nullptr) outer_->paintSprite = paintSprite;
        outer_->enableNarrowing();
        outer_->commit(std::copy(call, next_, outer_->next()));
        // Every later call has to come this way too, to keep its place in the order.
        next_ = limit_ = call;
    }

    Recorder* outer_ = nullptr;
    int slotsSpilled_ = 0;
};

}  // namespace daub::detail

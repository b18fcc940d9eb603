// A game's use of the heap, as seen from a desktop. Attached to an engine, it reports an allocation
// in a scene's `update` or `draw`. Given a size, it also pretends to be a board's heap: the game's
// allocations fail when that is full, and `freeHeap` and its kin describe it.
#pragma once

#include <cstddef>
#include <optional>
#include <utility>

#include "daub/engine/extension.h"
#include "memory/allocations.h"
#include "memory/pretend_heap.h"

namespace daub::host {

/// Keeps the books of a game's start-up, which comes before the heap's size is known.
class StartUpRecorder final : private AllocationObserver {
public:
    StartUpRecorder() { resume(); }
    ~StartUpRecorder() { pause(); }

    void pause() { stopObserving(); }
    /// Only after a `pause`.
    void resume() { startObserving(); }
    PretendHeap finish() {
        pause();
        return std::move(heap_);
    }

private:
    bool admit(const AllocationRequest& /*request*/) override { return true; }
    void onAllocate(const void* block, std::size_t size) override { heap_.add(block, size); }
    void onFree(const void* block) override { heap_.remove(block); }

    PretendHeap heap_;
};

class GameHeap final : public Extension, private AllocationObserver {
public:
    GameHeap();
    ~GameHeap() override;

    /// From now on the game has a heap of this size, which already holds what `startUp` recorded.
    /// False if that does not fit.
    [[nodiscard]] bool pretend(std::size_t bytes, PretendHeap startUp = {});

    /// Allocations so far in `update` or `draw`. The first in each of the two is logged.
    long allocationsInLoop() const { return inUpdate_ + inDraw_; }
    /// Allocations that did not fit the pretend heap. The first is logged.
    long refusals() const { return refusals_; }

private:
    void onGameCode(GameCode code) override { running_ = code; }
    bool admit(const AllocationRequest& request) override;
    void onAllocate(const void* block, std::size_t size) override;
    void onFree(const void* block) override;

    std::optional<PretendHeap> pretend_;
    const PretendHeap* outer_;
    GameCode running_ = GameCode::None;
    long inUpdate_ = 0;
    long inDraw_ = 0;
    long refusals_ = 0;
};

}  // namespace daub::host

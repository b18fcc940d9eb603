// One run of a game on a virtual panel: the board's own engine, renderer and driver, shown by a
// frontend.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "memory/game_heap.h"
#include "panel/hardware.h"
#include "simulator/frontend.h"
#include "simulator/peripherals.h"
#include "simulator/run.h"
#include "simulator/view.h"
#include "simulator/window_run.h"

namespace daub::host {

/// Makes the window in which a glass is shown, or throws a `Failure`.
using OpenWindow =
    std::function<std::unique_ptr<Frontend>(const VirtualBus&, const Game&, const Options&)>;

class Session final : public Run {
public:
    /// Throws a `Failure`. `openWindow` is needed unless the run is headless.
    Session(const Game& game, const Options& options, const OpenWindow& openWindow = {},
            const PretendHeap& startUp = {});

    VirtualBus& panel() { return panel_; }

private:
    Microseconds now() override;
    Platform& machine() override { return *frontend_; }
    void onFrame(const FrameStats& stats) override;
    std::string fault() const override;
    Picture picture() const override;

    View makeView() const;

    Hardware hardware_;
    VirtualBus& panel_;
    std::unique_ptr<Frontend> frontend_;
    GameHeap heap_;

    const Traffic* traffic_ = nullptr;  // of the last frame
    std::optional<View> recordedView_;
};

/// A game's whole `main`: 0 if all went well, 1 if the run failed, 2 for a bad command line.
/// `startUp` is what the game has allocated so far, for `--heap`.
int runSimulator(const Game& game, int argc, const char* const* argv, const OpenWindow& openWindow,
                 const PretendHeap& startUp = {}, const OpenDirectWindow& openDirectWindow = {},
                 const Services& services = {});

}  // namespace daub::host

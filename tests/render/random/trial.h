// Plays one random game on one to three screens, and checks every promise after every frame.
// It needs no heap and no test framework, so it runs on a chip as well.
#pragma once

#include <cstddef>
#include <cstdint>

#include "daub/base/text.h"
#include "daub/display/display.h"
#include "render/random/model.h"
#include "render/random/plain_display.h"

namespace daub::test {

/// A real driver and its panel, to stand behind the first screen.
class Hardware {
public:
    virtual Display& display() = 0;
    virtual void startFrame() = 0;
    /// Makes the bus fail, or resets or turns the panel. True if the display's contents are lost.
    virtual bool disturb(Dice& dice) = 0;
    /// What is wrong with the panel, which should show what `plain` does; empty if nothing is.
    virtual Text<200> inspect(const PlainDisplay& plain) = 0;

protected:
    ~Hardware() = default;
};

/// How often the games reached the things that they are meant to try.
struct Tally {
    int frames = 0;
    int quietFrames = 0;    ///< that had to send nothing
    int partialFrames = 0;  ///< that sent under half of the screen
    int overflows = 0;
    int nearlyFullLists = 0;
    int scrolls = 0;
    int failures = 0;
};

/// Where a screen and its plain twin live. The sizes of the spans limit the screens that are tried.
struct StageMemory {
    Span<std::byte> screen;
    Span<PlainDisplay::Pixel> pixels;
};

struct TrialMemory {
    Span<const StageMemory> stages;  ///< one to three
    Span<std::uint32_t> canvas;
    Span<std::byte> snapshots;
};

/// Memory for screens of up to `Pixels` pixels. `playTrial` keeps about 100 KB of its own.
template <std::size_t Pixels, std::size_t Stages = 3>
class TrialMemoryOf {
public:
    TrialMemory spans() {
        for (std::size_t i = 0; i < Stages; ++i) stages_[i] = {screens_[i], pixels_[i]};
        return {stages_, canvas_, snapshots_};
    }

private:
    std::array<StageMemory, Stages> stages_;
    std::array<std::array<std::byte, 24000 + Pixels>, Stages> screens_;
    std::array<std::array<PlainDisplay::Pixel, Pixels>, Stages> pixels_;
    std::array<std::uint32_t, Pixels / 4> canvas_;
    std::array<std::byte, 2 * (Pixels + 4096)> snapshots_;
};

/// The most nanoseconds that a frame may take: one whole window and 2%. A tiny display may add four
/// windows instead, for the commands and seams of a scroll; one on which a window costs more than
/// four rows has no limit.
std::int64_t dearestFrame(const DisplayInfo& display);

/// Gives the first thing that went wrong, with the seed and the frame; empty if nothing did.
/// The games draw tiles that do not exist and overflow their lists, so expect messages in the log.
Text<300> playTrial(std::uint32_t seed, int frames, const TrialMemory& memory, Tally& tally,
                    Hardware* hardware = nullptr);

/// The calls of the frame that was played last.
const Model& lastModel();

}  // namespace daub::test

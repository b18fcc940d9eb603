// What the engine needs from a machine, apart from a `Display`: a clock, a way to wait, and input.
#pragma once

#include <cstdint>

#include "daub/input/button.h"

namespace daub {

using Microseconds = std::uint64_t;
/// Game time passes in equal steps, counted from 0. Each is one update, unless it is slept through.
using Step = std::uint64_t;

/// A time or a step that does not come.
inline constexpr std::uint64_t kNever = ~std::uint64_t{0};

/// What ends a wait.
enum class Wake : std::uint8_t {
    OnTime,
    OnInput,  ///< or on time, whichever is first
};

class Platform {
public:
    Platform(const Platform&) = delete;
    Platform& operator=(const Platform&) = delete;

    /// Since any fixed moment. It never goes back.
    virtual Microseconds now() = 0;

    /// Waits for `deadline`, which may have passed or, with `Wake::OnInput`, be `kNever`. That kind
    /// of wait also ends if the input differs from the last reading. Ending early is harmless, so a
    /// platform with no interrupts can just wait a few milliseconds.
    /// True if it gave the processor away; false if it spun, or did not wait.
    virtual bool waitUntil(Microseconds deadline, Wake wake) = 0;

    /// Gives the processor away for the least time that lets every other task run: one tick of an
    /// RTOS. It is called after half a second in which no wait did, which keeps watchdogs quiet.
    virtual void rest() {}

    /// Reads the controls for this step. Only a replay needs to know which step it is.
    virtual RawInput readInput(Step step) = 0;

    /// For a replay: the next step that has input. A sleeping game does not pass over it.
    virtual Step nextInputStep() const { return kNever; }

    /// False while a frame would not be seen, as in a hidden window. Updates go on, and the frame
    /// is put off. Having said no, the platform ends any wait as soon as it would say yes.
    virtual bool isReadyForFrame() { return true; }

    /// For how many microseconds a button may chatter after it is pressed or released.
    virtual std::uint32_t bounceTime() const { return 20'000; }

protected:
    Platform() = default;
    ~Platform() = default;
};

}  // namespace daub

// The bus end of a virtual display: it holds a driver to the `Bus` contract, keeps a clock, counts
// the traffic and fails on request. A subclass decodes the bytes as a controller would.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "daub/base/geometry.h"
#include "daub/display/bus.h"
#include "panel/glass.h"

namespace daub::host {

/// What crossed the bus in one frame.
struct Traffic {
    std::uint32_t bytes = 0;  ///< commands included
    int commands = 0;
    std::int64_t nanoseconds = 0;  ///< on the wire, at the bus's prices; pauses are left out
    /// What each window filled, where it now appears on the glass. Past 16,384 they are merged.
    std::vector<Rect> windows;
    /// Whether the glass changed outside the windows too: it scrolled, lit up or went dark.
    bool hasChangedEverywhere = false;
};

class VirtualBus : public Bus, public Glass {
public:
    virtual ~VirtualBus() = default;

    /// The first thing that a real panel would have misdrawn, or that broke the `Bus` contract.
    /// Empty while all is well.
    const std::string& fault() const { return fault_; }

    /// The traffic since the last call. It stays valid until the next, and nothing is allocated.
    const Traffic& takeTraffic();
    /// All the time that has passed on the wire and in pauses.
    std::int64_t nanoseconds() const { return now_; }
    bool isAcquired() const { return isAcquired_; }
    bool isBacklightOn() const { return isBacklightOn_; }

    /// Lets this many more bytes through. The frame that holds the next one loses its rest.
    void failAfter(std::size_t bytes) { bytesToFailure_ = bytes; }

    void acquire() override;
    void command(std::uint8_t code, Bytes parameters) override;
    void send(Bytes data) override;
    void pause(int milliseconds) override;
    bool release() override;
    void pulseReset() override;
    void switchBacklight(bool isOn) override { isBacklightOn_ = isOn; }

protected:
    explicit VirtualBus(const BusPrices& prices);

    virtual void onCommand(std::uint8_t code) = 0;
    virtual void onParameters(Bytes bytes) = 0;
    virtual void onData(Bytes bytes) = 0;
    /// The panel is deselected. If the frame is not complete, it was cut at any byte.
    virtual void onRelease(bool isComplete) = 0;
    virtual void onReset() = 0;

    void reject(std::string_view fault);
    void noteWindow(const Rect& area);
    void noteChangeEverywhere() { traffic_.hasChangedEverywhere = true; }

private:
    void enter();
    Bytes carry(Bytes bytes);

    std::string fault_;
    Traffic traffic_;
    Traffic taken_;
    std::int64_t now_ = 0;
    Bytes inFlight_;
    std::vector<std::uint8_t> submitted_;  ///< what `inFlight_` held when it was handed over
    std::optional<std::size_t> bytesToFailure_;
    bool isAcquired_ = false;
    bool hasFailed_ = false;
    bool isBacklightOn_ = false;
};

}  // namespace daub::host

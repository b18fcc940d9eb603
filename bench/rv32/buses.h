// The model's two buses: one that only counts, and one that also takes time beside the program.
#pragma once

#include <cstddef>
#include <cstdint>

#include "daub/display/bus.h"
#include "rv32/chip.h"

namespace daub::bench {

inline constexpr int kInstructionsPerMicrosecond = 160;

class CountingBus : public Bus {
public:
    explicit CountingBus(const BusPrices& prices) : Bus(prices) {}

    void acquire() override {}
    void command(std::uint8_t /*code*/, Bytes parameters) override {
        ++commands;
        data += parameters.size();
    }
    void send(Bytes pixels) override { data += pixels.size(); }
    void pause(int /*milliseconds*/) override {}
    bool release() override { return true; }

    std::size_t commands = 0;
    std::size_t data = 0;      ///< bytes other than the commands' own
    std::uint32_t waited = 0;  ///< in instructions' time; this bus never waits
};

// The clock is the count of instructions, plus the time spent waiting. A transfer runs beside the
// program. Any call first waits for it to drain, and a command holds the program up until it is
// out.
class OverlappingBus final : public CountingBus {
public:
    explicit OverlappingBus(const BusPrices& prices)
        : CountingBus(prices), perByte_(timeOf(prices.byte)), perCommand_(timeOf(prices.command)) {}

    void acquire() override { freeAt_ = instructionCount() + waited; }
    void command(std::uint8_t code, Bytes parameters) override {
        drain();
        waited += perCommand_ + perByte_ * static_cast<std::uint32_t>(1 + parameters.size());
        CountingBus::command(code, parameters);
    }
    void send(Bytes pixels) override {
        freeAt_ = drain() + perByte_ * static_cast<std::uint32_t>(pixels.size());
        CountingBus::send(pixels);
    }
    bool release() override {
        drain();
        return true;
    }

private:
    static std::uint32_t timeOf(int nanoseconds) {
        return static_cast<std::uint32_t>(nanoseconds * kInstructionsPerMicrosecond / 1000);
    }
    /// Returns the time.
    std::uint32_t drain() {
        const std::uint32_t now = instructionCount() + waited;
        const auto left = static_cast<std::int32_t>(freeAt_ - now);
        if (left <= 0) return now;
        waited += static_cast<std::uint32_t>(left);
        return freeAt_;
    }

    std::uint32_t perByte_;
    std::uint32_t perCommand_;
    std::uint32_t freeAt_ = 0;
};

}  // namespace daub::bench

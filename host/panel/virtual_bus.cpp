#include "panel/virtual_bus.h"

#include <algorithm>
#include <utility>

namespace daub::host {
namespace {

constexpr std::size_t kMaxWindows = 16384;
constexpr std::size_t kUsualTransfer = 32768;

}  // namespace

VirtualBus::VirtualBus(const BusPrices& prices) : Bus(prices) {
    traffic_.windows.reserve(kMaxWindows);
    taken_.windows.reserve(kMaxWindows);
    submitted_.reserve(kUsualTransfer);
}

const Traffic& VirtualBus::takeTraffic() {
    std::swap(traffic_, taken_);
    traffic_.windows.clear();
    traffic_ = Traffic{0, 0, 0, std::move(traffic_.windows), false};
    return taken_;
}

void VirtualBus::acquire() {
    if (isAcquired_) reject("the bus was acquired twice");
    isAcquired_ = true;
    hasFailed_ = false;
}

void VirtualBus::command(std::uint8_t code, Bytes parameters) {
    enter();
    if (carry({&code, 1}).empty()) return;
    ++traffic_.commands;
    traffic_.nanoseconds += prices().command;
    now_ += prices().command;
    onCommand(code);
    const Bytes arrived = carry(parameters);
    if (!arrived.empty()) onParameters(arrived);
}

void VirtualBus::send(Bytes data) {
    enter();
    if (data.empty()) reject("an empty buffer was sent");
    inFlight_ = data;
    submitted_.assign(data.begin(), data.end());
}

void VirtualBus::pause(int milliseconds) {
    enter();
    now_ += std::int64_t{milliseconds} * 1'000'000;
}

bool VirtualBus::release() {
    enter();
    onRelease(!hasFailed_);
    isAcquired_ = false;
    return !hasFailed_;
}

void VirtualBus::pulseReset() {
    pause(10);
    if (!hasFailed_) onReset();
}

// Every call starts here. It is the last moment at which DMA may still read the buffer in flight.
void VirtualBus::enter() {
    if (!isAcquired_) reject("the bus was used without being acquired");
    const Bytes data = std::exchange(inFlight_, {});
    if (data.empty()) return;
    if (!std::equal(data.begin(), data.end(), submitted_.cbegin())) {
        reject("a buffer was changed while it was in flight");
    }
    const Bytes arrived = carry(data);
    if (!arrived.empty()) onData(arrived);
}

// Puts bytes on the wire, and returns those that arrive.
Bytes VirtualBus::carry(Bytes bytes) {
    std::size_t count = hasFailed_ ? 0 : bytes.size();
    if (bytesToFailure_ && count > *bytesToFailure_) {
        count = *bytesToFailure_;
        bytesToFailure_.reset();
        hasFailed_ = true;
    } else if (bytesToFailure_) {
        *bytesToFailure_ -= count;
    }
    const std::int64_t time = static_cast<std::int64_t>(count) * prices().byte;
    traffic_.bytes += static_cast<std::uint32_t>(count);
    traffic_.nanoseconds += time;
    now_ += time;
    return {bytes.data(), count};
}

void VirtualBus::reject(std::string_view fault) {
    if (fault_.empty()) fault_ = fault;
}

void VirtualBus::noteWindow(const Rect& area) {
    std::vector<Rect>& windows = traffic_.windows;
    if (windows.size() < kMaxWindows) {
        windows.push_back(area);
    } else {
        windows.back() = windows.back().united(area);
    }
}

}  // namespace daub::host

// Storage for a single block, in RAM.
#pragma once

#include <algorithm>
#include <array>

#include "daub/storage/storage.h"

namespace daub::test {

template <std::size_t Capacity>
struct OneBlock final : Storage {
    std::optional<Found> read(const char* /*name*/, Span<std::uint8_t> buffer) override {
        std::copy_n(block.begin(), std::min(found.size, buffer.size()), buffer.begin());
        return found;
    }
    bool replace(const char* /*name*/, Span<const std::uint8_t> bytes) override {
        std::copy(bytes.begin(), bytes.end(), block.begin());
        found = {true, bytes.size()};
        ++writes;
        return true;
    }

    std::array<std::uint8_t, Capacity> block{};
    Found found;
    int writes = 0;
};

}  // namespace daub::test

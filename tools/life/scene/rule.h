// Which counts of live neighbours, out of eight, give a live cell in the next generation.
#pragma once

#include <cstdint>

namespace life {

/// Bit n of each set stands for n neighbours. The default is Conway's, B3/S23.
struct Rule {
    std::uint16_t births = 1 << 3;
    std::uint16_t survivals = 1 << 2 | 1 << 3;

    /// Whether empty space would come to life and die again, in turn.
    constexpr bool flashes() const { return (births & 1) != 0 && (survivals >> 8) == 0; }

    friend constexpr bool operator==(Rule a, Rule b) {
        return a.births == b.births && a.survivals == b.survivals;
    }
    friend constexpr bool operator!=(Rule a, Rule b) { return !(a == b); }
};

}  // namespace life

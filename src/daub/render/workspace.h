// How a screen divides its memory.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "daub/base/span.h"
#include "daub/render/draw_list.h"
#include "daub/render/trim.h"

namespace daub::detail {

/// As many whole, aligned objects as fit in some bytes.
template <class T>
Span<T> alignedFor(Span<std::byte> bytes) {
    const std::size_t skip = (0 - reinterpret_cast<std::uintptr_t>(bytes.data())) % alignof(T);
    if (bytes.size() < skip) return {};
    return {reinterpret_cast<T*>(bytes.data() + skip), (bytes.size() - skip) / sizeof(T)};
}

struct Workspace {
    /// The most rows that are trimmed at once.
    static constexpr int kMaxTrimRows = 32;

    /// The sizes, in elements, are the same for a screen and for that screen on its side.
    struct Plan {
        constexpr explicit Plan(Size size)
            : cells(Damage::cellsFor(std::max(size.width, size.height))),
              // A band right across, starting anywhere in a quad, and a third as much for the trim.
              freshQuads(std::max(2 * cells + 1, 32) * Damage::kCellSide),
              quads(freshQuads + freshQuads / 3),
              damage(
                  std::max(Damage::memoryFor(size), Damage::memoryFor({size.height, size.width}))),
              // A strip is one band high when it is widest, and may be a column wider.
              changes(std::max(Damage::memoryFor({freshQuads / 2 + 16, Damage::kCellSide}),
                               Damage::memoryFor({freshQuads / 4 + 64, kMaxTrimRows}))) {}

        static constexpr std::size_t nearbyFor(int slots) {
            return static_cast<std::size_t>(slots) / 5;
        }
        constexpr std::size_t bytes(int slots) const {
            return DrawList::bytesFor(slots) + nearbyFor(slots) * sizeof(void*) +
                   static_cast<std::size_t>(4 * quads + 2 * (damage + changes + cells));
        }

        int cells;  ///< along the longer side
        int freshQuads;
        int quads;
        int damage;
        int changes;
    };

    Span<const Call*> nearby;  ///< for a `SweepPainter`
    Span<std::uint32_t> quads;
    int freshQuads = 0;  ///< of those, the most that the new picture takes during a trim
    std::uint16_t* changes = nullptr;
    TrimAccount* accounts = nullptr;  ///< one for each band
};

}  // namespace daub::detail

// The pixels that may have changed: a few boxes while that is all, and then a grid of 8x8 cells.
//
// A cell keeps which of its rows and which of its columns were touched, so one rectangle is
// recorded exactly, in constant space, however many there are. Forced damage is damage that a
// replay of last frame's calls cannot see, such as an edit to an image: the trim must keep it.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "daub/base/box.h"
#include "daub/base/function_ref.h"
#include "daub/base/span.h"

namespace daub::detail {

struct Call;

class Damage {
public:
    static constexpr int kCellSide = 8;
    /// Rows in the low byte, columns in the high one.
    using Cell = std::uint16_t;

    /// The pixels from `left` to `right` in those rows of a band whose bits are set.
    struct Piece {
        std::uint16_t left;
        std::uint16_t right;
        std::uint16_t rows;
    };

    /// The cells of a band from `first` up to `end`, both even.
    struct Extent {
        std::uint16_t first;
        std::uint16_t end;
    };
    /// A desktop's bands are long enough that each is worth an `Extent`; a board's are not.
    static constexpr bool kKeepsExtents = sizeof(void*) > 4;

    static constexpr int cellsFor(int pixels) { return (pixels + kCellSide - 1) / kCellSide; }
    /// Bands have an even number of cells, so that they can be read by the word.
    static constexpr int columnsFor(int pixels) { return (cellsFor(pixels) + 1) & ~1; }
    /// In 16-bit units; always even.
    static constexpr int memoryFor(Size size) {
        const int columns = columnsFor(size.width);
        const int bands = cellsFor(size.height);
        return columns * bands + 3 * columns + (kKeepsExtents ? 4 : 2) * bands;
    }

    /// Starts empty, in `memory`, which is aligned to a word.
    void reset(std::uint16_t* memory, Size size);
    void clear();

    /// The box is not empty, and lies inside.
    void add(const Box& box);
    void force(const Box& box);
    /// Adds where something was and is, as one box if that is hardly more.
    void addMove(const Box& before, const Box& after);
    /// Takes note of a line that has only changed its colour, before it is added. Those that cross
    /// make an outline.
    void noteEdge(const Box& edge);
    /// Takes away the rows of the cells that a box spans. Only inside `redo`.
    void remove(const Box& box);
    /// For boxes that may be empty.
    void addClipped(const Box& box, const Box& clip) {
        const Box part = box & clip;
        if (!part.isEmpty()) add(part);
    }
    void forceClipped(const Box& box, const Box& clip) {
        const Box part = box & clip;
        if (!part.isEmpty()) force(part);
    }

    bool isEmpty() const { return top_ >= bottom_ && boxCount_ == 0; }
    /// Whether there is anything for a trim to remove.
    bool hasUnforced() const { return hasUnforced_; }
    /// Whether one box covered everything, so that adding more would change nothing.
    bool isFull() const { return isFull_; }
    /// The sum of the boxes added, up to all of the screen.
    int roughArea() const { return roughArea_; }
    Size size() const { return size_; }
    /// All of the damage, unless there is none here; then it is in the grid.
    Span<const ShortBox> boxes() const { return {boxes_.data(), boxCount_}; }
    /// Whether `boxes` has just two outlines that changed colour, as when a focus moves.
    bool hasTwoOutlines() const { return outlines_ == 2 && boxCount_ != 0; }
    /// Sorts `boxes` so that those within the second come last. Returns how many come before them.
    std::size_t partOutlines();
    /// The rows between which the grid has damage.
    int top() const { return top_; }
    int bottom() const { return bottom_; }

    Cell* band(int index) const { return cells_ + static_cast<std::ptrdiff_t>(index * columns_); }
    /// Every cell of the band that is outside it is clean.
    Extent extentOf(int band) const {
        return kKeepsExtents ? extents()[band] : Extent{0, static_cast<std::uint16_t>(columns_)};
    }
    /// Scratch memory for whoever reads the grid: a piece for each column.
    Piece* pieces() const { return pieces_; }
    /// For one who has written to `band` directly.
    void includeAllRows() {
        top_ = 0;
        bottom_ = size_.height;
        if constexpr (kKeepsExtents)
            std::fill_n(extents(), cellsFor(bottom_),
                        Extent{0, static_cast<std::uint16_t>(columns_)});
    }

    /// Starts afresh with what `markAgain` adds, and the forced damage that `shift` moves into
    /// `area`. `copyForced` still has all that was forced, where it was.
    void redo(const Box& area, Point shift, FunctionRef<void()> markAgain);
    /// Adds the forced damage inside `area` to another grid, moved by `offset`.
    void copyForced(const Box& area, Point offset, Damage& into) const {
        if (copyForced_ != nullptr) copyForced_(*this, area, offset, into);
    }

    /// What a window costs, in pixels: how much it is worth to leave a hole in the damage.
    int windowPixels = 0;
    /// Set for the frame after a scroll. Its damage will likely be redone, so is not worth care.
    bool isRough = false;
    /// For two calls of one slot each, which have no room to name it; see `Narrowing`.
    void (*markSlotChange)(const Call& before, const Call& after, Damage& damage) = nullptr;

private:
    /// Where damage is forced in a band: a mask of its rows in the low byte, and above that one of
    /// `kGroups` groups of columns.
    using Forced [[gnu::may_alias]] = std::uint32_t;
    static constexpr int kGroups = 24;

    Extent* extents() const { return reinterpret_cast<Extent*>(forced_ + cellsFor(size_.height)); }
    int groupWidth() const { return (size_.width + kGroups - 1) / kGroups; }

    /// Visits boxes, each within a band, round the forced damage between two rows.
    template <class Visit>
    void forEachForced(int top, int bottom, Visit visit) const;
    void mark(const Box& box);
    void addFirst(const Box& box);
    void moveBoxesToGrid();
    static void copyForcedCells(const Damage& from, const Box& area, Point offset, Damage& into);
    static void copyForcedStretches(const Damage& from, const Box& area, Point offset,
                                    Damage& into);

    std::size_t boxCount_ = 0;
    ShortBox lastOutline_;
    int outlines_ = 0;
    Cell* cells_ = nullptr;
    Piece* pieces_ = nullptr;
    Forced* forced_ = nullptr;
    // Set while there is forced damage, so that a game that edits nothing does not link the code.
    decltype(&copyForcedCells) copyForced_ = nullptr;
    Size size_;
    int wholeArea_ = 0;
    int columns_ = 0;
    int roughArea_ = 0;
    int top_ = 0;
    int bottom_ = 0;
    bool hasUnforced_ = false;
    bool isFull_ = false;
    std::array<ShortBox, 12> boxes_;
};

extern const std::array<std::uint8_t, 256> kBitRanges;

/// The place of the lowest bit set in a byte that is not zero, and one past that of the highest.
inline int firstBit(std::uint32_t byte) { return kBitRanges[byte] & 15; }
inline int endBit(std::uint32_t byte) { return kBitRanges[byte] >> 4; }

}  // namespace daub::detail

#include "daub/render/damage.h"

#include <algorithm>
#include <cstring>
#include <utility>

namespace daub::detail {
namespace {

constexpr std::array<std::uint8_t, 256> bitRanges() {
    std::array<std::uint8_t, 256> ranges{};
    for (std::size_t byte = 1; byte < ranges.size(); ++byte) {
        int first = 0;
        int end = 8;
        while ((byte >> first & 1) == 0) ++first;
        while ((byte >> (end - 1) & 1) == 0) --end;
        ranges[byte] = static_cast<std::uint8_t>(end << 4 | first);
    }
    return ranges;
}

constexpr Damage::Extent kNoCells = {0xFFFF, 0};

}  // namespace

const std::array<std::uint8_t, 256> kBitRanges = bitRanges();

void Damage::reset(std::uint16_t* memory, Size size) {
    const int bands = cellsFor(size.height);
    size_ = size;
    wholeArea_ = size.width * size.height;
    columns_ = columnsFor(size.width);
    cells_ = memory;
    pieces_ = reinterpret_cast<Piece*>(band(bands));
    forced_ = reinterpret_cast<Forced*>(pieces_ + columns_);
    includeAllRows();
    clear();
}

void Damage::clear() {
    if (top_ < bottom_) {
        const int first = top_ / kCellSide;
        const int end = cellsFor(bottom_);
        if constexpr (kKeepsExtents) {
            for (int i = first; i < end; ++i) {
                const Extent extent = std::exchange(extents()[i], kNoCells);
                if (extent.end != 0) std::fill(band(i) + extent.first, band(i) + extent.end, 0);
            }
        } else {
            std::memset(band(first), 0,
                        static_cast<std::size_t>(band(end) - band(first)) * sizeof(Cell));
        }
        top_ = size_.height;
        bottom_ = 0;
    }
    boxCount_ = 0;
    roughArea_ = outlines_ = 0;
    copyForced_ = nullptr;
    hasUnforced_ = isFull_ = false;
}

void Damage::mark(const Box& box) {
    if (box.top < top_) top_ = box.top;
    if (box.bottom > bottom_) bottom_ = box.bottom;
    const int lastX = box.right - 1;
    const int lastY = box.bottom - 1;
    if constexpr (kKeepsExtents) {
        const auto first = static_cast<std::uint16_t>(box.left >> 3 & ~1);
        const auto end = static_cast<std::uint16_t>((lastX >> 3 | 1) + 1);
        for (int i = box.top >> 3; i <= lastY >> 3; ++i) {
            Extent& extent = extents()[i];
            extent = {std::min(extent.first, first), std::max(extent.end, end)};
        }
    }
    const std::ptrdiff_t across = (lastX >> 3) - (box.left >> 3);
    // Bits that these shifts push above a cell's sixteen are dropped when it is stored.
    const std::uint32_t firstColumns = 0xFF00U << (box.left & 7);
    const std::uint32_t lastColumns = (0x200U << (lastX & 7)) - 0x100;
    const std::ptrdiff_t pitch = columns_;

    Cell* cells = band(box.top >> 3) + (box.left >> 3);
    std::uint32_t rows = 0xFFU << (box.top & 7) & 0xFF;
    for (int below = (lastY >> 3) - (box.top >> 3);; --below, cells += pitch, rows = 0xFF) {
        if (below == 0) rows &= (2U << (lastY & 7)) - 1;
        if (across == 0) {
            *cells = static_cast<Cell>(*cells | (firstColumns & lastColumns) | rows);
        } else {
            Cell* const last = cells + across;
            *cells = static_cast<Cell>(*cells | firstColumns | rows);
            for (Cell* cell = cells + 1; cell != last; ++cell)
                *cell |= static_cast<Cell>(0xFF00 | rows);
            *last = static_cast<Cell>(*last | lastColumns | rows);
        }
        if (below == 0) return;
    }
}

[[gnu::noinline]] void Damage::moveBoxesToGrid() {
    for (const ShortBox& box : boxes()) mark(box.box());
    boxCount_ = 0;
}

void Damage::add(const Box& box) {
    hasUnforced_ = true;
    if (isFull_) return;
    isFull_ = box.area() == wholeArea_;
    roughArea_ = std::min(roughArea_ + box.area(), wholeArea_);
    if (bottom_ != 0) return mark(box);
    addFirst(box);
}

// Only the grid can see that boxes overlap, or that together they are dearer than the screen.
[[gnu::noinline]] void Damage::addFirst(const Box& box) {
    boxes_[boxCount_++] = ShortBox(box);
    const int price = roughArea_ + static_cast<int>(boxCount_) * windowPixels;
    const int limit = wholeArea_ / 8;
    if (boxCount_ == boxes_.size() || (price > limit && (outlines_ == 0 || price > 6 * limit))) {
        moveBoxesToGrid();
    }
}

void Damage::noteEdge(const Box& edge) {
    const bool isNew = outlines_ == 0 || !edge.overlaps(lastOutline_.box());
    lastOutline_ = ShortBox(isNew ? edge : edge | lastOutline_.box());
    if (isNew) ++outlines_;
}

std::size_t Damage::partOutlines() {
    const Box second = lastOutline_.box();
    const auto isOutside = [&](const ShortBox& box) { return (box.box() | second) != second; };
    return static_cast<std::size_t>(
        std::partition(boxes_.data(), boxes_.data() + boxCount_, isOutside) - boxes_.data());
}

void Damage::addMove(const Box& before, const Box& after) {
    constexpr int kMostWaste = 16;
    const Box both = before | after;
    // What lies in neither box is at most two corners, or the gap between them.
    const int corners = (both.width() - std::min(before.width(), after.width())) *
                        (both.height() - std::min(before.height(), after.height()));
    if (2 * corners <= kMostWaste && both.area() <= before.area() + after.area() + kMostWaste) {
        return add(both);
    }
    add(before);
    add(after);
}

void Damage::remove(const Box& box) {
    if (boxCount_ != 0) moveBoxesToGrid();
    isFull_ = false;
    const int first = cellsFor(box.left);
    const int end = box.right == size_.width ? cellsFor(box.right) : box.right / kCellSide;
    for (int top = box.top & ~7; top < box.bottom; top += kCellSide) {
        const std::uint32_t kept = (1U << std::max(box.top - top, 0)) - 1 +
                                   (0xFFU << std::min(box.bottom - top, kCellSide) & 0xFF);
        Cell* const cells = band(top / kCellSide);
        for (int i = first; i < end; ++i) {
            cells[i] = (cells[i] & kept) == 0 ? 0 : static_cast<Cell>(cells[i] & (0xFF00 | kept));
        }
    }
}

void Damage::force(const Box& box) {
    if (boxCount_ != 0) moveBoxesToGrid();
    if (copyForced_ == nullptr) std::fill_n(forced_, cellsFor(size_.height), 0U);
    copyForced_ = copyForcedCells;
    const int width = groupWidth();
    const std::uint32_t groups = (0x200U << (box.right - 1) / width) - (0x100U << box.left / width);
    const int lastY = box.bottom - 1;
    std::uint32_t rows = 0xFFU << (box.top & 7) & 0xFF;
    for (int i = box.top >> 3; i < lastY >> 3; ++i, rows = 0xFF) forced_[i] |= groups | rows;
    forced_[lastY >> 3] |= groups | (rows & ((2U << (lastY & 7)) - 1));
    mark(box);
}

template <class Visit>
void Damage::forEachForced(int top, int bottom, Visit visit) const {
    const int width = groupWidth();
    for (top &= ~7; top < bottom; top += kCellSide) {
        const std::uint32_t rows = forced_[top >> 3] & 0xFF;
        Box box = {0, top + firstBit(rows), 0, top + endBit(rows)};
        for (std::uint32_t groups = forced_[top >> 3] >> 8; groups != 0;) {
            for (; (groups & 1) == 0; groups >>= 1) box.right += width;
            box.left = box.right;
            for (; (groups & 1) != 0; groups >>= 1) box.right += width;
            visit(box & Box::at({}, size_));
        }
    }
}

void Damage::redo(const Box& area, Point shift, FunctionRef<void()> markAgain) {
    const bool hasForced = copyForced_ != nullptr;
    clear();
    isRough = false;
    markAgain();
    if (!hasForced) return;
    copyForced_ = copyForcedStretches;
    forEachForced(0, size_.height,
                  [&](const Box& forced) { addClipped(forced.moved(shift), area); });
}

// For after `redo`, when the cells no longer say which pixels of a stretch were forced.
void Damage::copyForcedStretches(const Damage& from, const Box& area, Point offset, Damage& into) {
    from.forEachForced(area.top, area.bottom, [&](const Box& stretch) {
        into.forceClipped(stretch.moved(offset), area.moved(offset));
    });
}

void Damage::copyForcedCells(const Damage& from, const Box& area, Point offset, Damage& into) {
    from.forEachForced(area.top, area.bottom, [&](const Box& stretch) {
        const Box forced = stretch & area;
        if (forced.isEmpty()) return;
        for (int column = forced.left >> 3; column <= (forced.right - 1) >> 3; ++column) {
            const std::uint32_t cell = from.band(forced.top >> 3)[column];
            if (cell == 0) continue;
            const Box box = {firstBit(cell >> 8), firstBit(cell & 0xFF), endBit(cell >> 8),
                             endBit(cell & 0xFF)};
            into.forceClipped(box.moved(Point{column * kCellSide, forced.top & ~7} + offset),
                              forced.moved(offset));
        }
    });
}

}  // namespace daub::detail

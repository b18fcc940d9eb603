#include "daub/render/calls/backdrop.h"

#include <cstdlib>
#include <cstring>

#include "daub/render/damage.h"

namespace daub::detail {
namespace {

constexpr int kLeastWidth = 64;
constexpr int kFurthestSlide = 16;

// Whether any pixel in some words of a column differs from the one to its left.
bool hasOutline(const std::uint32_t* words, const std::uint32_t* end, const std::uint32_t* left) {
    do {
        if (*words != (*words << 8 | *left++ >> 24)) return true;
    } while (++words != end);
    return false;
}

// Visits boxes round the outlines in `part` of a picture. Its last column is left of its first.
template <class Visit>
void forEachOutline(const std::uint32_t* picture, const Box& part, Visit visit) {
    const Layout layout(*picture);
    const std::ptrdiff_t pitch = layout.pitch();
    for (int top = part.top & ~7; top < part.bottom; top += 8) {
        const std::ptrdiff_t count =
            std::min<std::ptrdiff_t>(layout.depth(), pitch - top * layout.depth() / 8);
        const std::uint32_t* words = picture + layout.wordOf(part.left, top);
        const std::uint32_t* left = words + (part.left < 4 ? layout.columns() - 1 : -1) * pitch;
        Box box = {0, top, 0, std::min(top + 8, part.bottom)};
        for (int x = part.left & ~3; x < part.right; x += 4, left = words, words += pitch) {
            if (!hasOutline(words, words + count, left)) continue;
            if (x != box.right) {
                if (!box.isEmpty()) visit(box);
                box.left = x;
            }
            box.right = x + 4;
        }
        if (!box.isEmpty()) visit(box);
    }
}

}  // namespace

bool markSlide(const Call& before, const Call& after, Damage& damage) {
    const auto& layer = after.payload<TileLayer>();
    const Size size = layer.tileSize();
    if (layer.columns * layer.rows != 1 || size.width < kLeastWidth || size.width % 4 != 0 ||
        layer.stepCount != 0 || !before.isSameSlot(after) || (after.flags() & kIsGrid) == 0) {
        return false;
    }
    TileLayer old = before.payload<TileLayer>();
    const int distance = -slideOf(old, layer).x;
    old.origin.x = layer.origin.x;
    const Cell cell = layer.cell(0);
    const std::uint32_t* const picture = layer.picture(cell.tile);
    if (std::abs(distance) > kFurthestSlide || std::memcmp(&old, &layer, sizeof old) != 0 ||
        picture == nullptr || cell.flip() != Flip::None) {
        return false;
    }

    // A pixel changes only if an outline has passed over it.
    const Box bounds = after.bounds();
    const int leftward = std::min(distance, 0);
    const int rightward = std::max(distance, 0);
    const Box passed = {bounds.left - rightward, bounds.top, bounds.right - leftward,
                        bounds.bottom};
    layer.forEachRun(passed, [&](const CellRun& run) {
        const Point at = run.position;
        forEachOutline(picture, passed.moved(-at) & Box::at({}, size), [&](const Box& outline) {
            const Box box = outline.moved(at);
            damage.addClipped({box.left + leftward, box.top, box.right - 1 + rightward, box.bottom},
                              bounds);
        });
    });
    return true;
}

}  // namespace daub::detail

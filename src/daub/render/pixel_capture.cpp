#include "daub/render/pixel_capture.h"

#include <algorithm>

#include "daub/render/blit.h"
#include "daub/render/fill.h"

namespace daub::detail {
namespace {

// Calls `visit(entry)` for each pixel of a strip.
template <class Visit>
void forEachPixel(const Strip& strip, const Box& area, Visit visit) {
    for (int x = area.left; x < area.right; ++x) {
        const std::uint8_t* column = &strip.at(x, area.top);
        for (std::ptrdiff_t row = 0; row < area.height(); ++row) visit(column[4 * row]);
    }
}

int countPixels(const Strip& strip, const Box& area, std::uint8_t entry) {
    int count = 0;
    forEachPixel(strip, area, [&](std::uint8_t pixel) { count += pixel == entry ? 1 : 0; });
    return count;
}

}  // namespace

bool PixelCapture::reset(Span<std::uint32_t> memory, Size screen) {
    if (memory.size() < wordsFor(screen)) return false;
    std::fill_n(memory.data(), wordsFor(screen), 0);
    *this = {};
    pixels_ = {memory.data(), 0, 0, screen.height};
    size_ = screen;
    return true;
}

void PixelCapture::paint(const Strip& strip, const Box& area) const {
    const Layout layout(Layout(size_, 8).header() | (hasGaps_ ? 0 : Layout::kOpaque));
    blit(strip, area, {pixels_.quads, layout, key_, Flip::None}, {});
}

bool PixelCapture::capture(Frame& frame, Paint scenery) {
    const bool usedKey = usesKey_;
    captureWithKey(frame, scenery, nullptr);
    // When the meaning of a stored zero changes, comparing stored bytes says nothing.
    if (usedKey != usesKey_ || (usesKey_ && hasGaps_)) frame.damage.force(Box::at({}, size_));
    if (!hasGaps_ || !usesKey_) return true;

    EntrySet used;
    captureWithKey(frame, scenery, &used);
    for (int entry = kPaletteSize - 1; entry >= 0; --entry) {
        if (used.has(static_cast<std::uint32_t>(entry))) continue;
        key_ = static_cast<std::uint8_t>(entry);
        captureWithKey(frame, scenery, nullptr);
        return true;
    }
    return false;
}

void PixelCapture::captureWithKey(Frame& frame, Paint scenery, EntrySet* used) {
    const Span<std::uint32_t> quads = frame.workspace.quads;
    const int columns = (size_.width + 3) / 4;
    const int rows = static_cast<int>(quads.size()) / columns;
    hasGaps_ = usesKey_ = false;
    for (int top = 0; top < size_.height; top += rows) {
        const Box area = {0, top, size_.width, std::min(top + rows, size_.height)};
        const Strip strip = {quads.data(), 0, top, area.height()};
        const auto paintOver = [&](std::uint8_t ground) {
            fill(strip, {0, top, 4 * columns, area.bottom}, ground);
            scenery({strip, area, Age::Latest, &frame.hasReportedBadTile});
        };
        paintOver(key_);
        keep(strip, area, frame.damage);
        if (used != nullptr) forEachPixel(strip, area, [used](int entry) { used->add(entry); });
        const int keyed = countPixels(strip, area, key_);
        if (keyed == 0) continue;

        // Over another ground, only pixels that the scenery itself painted with the key have it.
        paintOver(key_ ^ 1);
        const int painted = countPixels(strip, area, key_);
        usesKey_ = usesKey_ || painted > 0;
        hasGaps_ = hasGaps_ || painted < keyed;
    }
}

void PixelCapture::keep(const Strip& fresh, const Box& area, Damage& damage) {
    for (int x = 0; x < area.right; x += 4) {
        const std::uint32_t* from = fresh.quadAt(x, area.top);
        std::uint32_t* to = pixels_.quadAt(x, area.top);
        Box changed = {kMaxSide, kMaxSide, 0, 0};
        for (int y = area.top; y < area.bottom; ++y, ++from, ++to) {
            const std::uint32_t quad = *from ^ spread(key_);
            if (quad == *to) continue;
            *to = quad;
            changed = changed | Box::at({x, y}, {4, 1});
        }
        damage.forceClipped(changed, area);
    }
}

}  // namespace daub::detail

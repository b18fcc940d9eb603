#include "daub/render/surface.h"

#include <algorithm>
#include <array>
#include <utility>

#include "daub/base/log.h"
#include "daub/render/damage.h"

namespace daub {

using detail::Box;
using detail::Call;

// Paints each call on a copy of a small block at a time, to see which pixels it changes.
class Surface::Painter final : public detail::Recorder {
public:
    explicit Painter(Surface& surface) : surface_(surface) {
        reach = Box::at({}, surface.size_);
        next_ = limit_ = call_.data();
    }

    bool hasDrawnItself = false;

private:
    static constexpr int kSide = 16;

    void makeRoom(Call* drawn) override {
        next_ = drawn;
        const Call& call = *next_;
        if (names(call, surface_, detail::Age::Latest)) {
            hasDrawnItself = true;
            return;
        }
        const Box bounds = call.bounds();
        for (int top = bounds.top; top < bounds.bottom; top += kSide) {
            for (int left = bounds.left & ~3; left < bounds.right; left += kSide) {
                paintBlock(call, {left, top}, Box::at({left, top}, {kSide, kSide}) & bounds);
            }
        }
    }

    void paintBlock(const Call& call, Point corner, const Box& area) {
        std::array<std::uint32_t, std::size_t{kSide} * kSide / 4> quads;
        const Strip copy = {quads.data(), corner.x, corner.y, kSide};
        const Strip& real = surface_.pixels_;
        for (int x = corner.x; x < area.right; x += 4) {
            std::copy_n(real.quadAt(x, area.top), area.height(), copy.quadAt(x, area.top));
        }
        call.kind().paint(
            call, {copy, area, detail::Age::Latest, &surface_.hasReportedFault_, paintSprite},
            area);

        Box changed = {kMaxSide, kMaxSide, 0, 0};
        for (int x = corner.x; x < area.right; x += 4) {
            std::uint32_t* to = real.quadAt(x, area.top);
            const std::uint32_t* from = copy.quadAt(x, area.top);
            for (int y = area.top; y < area.bottom; ++y, ++to, ++from) {
                if (*to == *from) continue;
                *to = *from;
                changed = changed | Box::at({x, y}, {4, 1});
            }
        }
        if (!changed.isEmpty()) surface_.reportEdit(changed & area);
    }

    Surface& surface_;
    std::array<Call, detail::kMaxCallSlots> call_;
};

Surface::Surface(Span<std::uint32_t> memory, Size size, Zero zero)
    : Source(memory.data(), memory.size() * sizeof(std::uint32_t)) {
    const std::size_t words = wordsFor(size);
    if (words == 0 || memory.size() < words) {
        logError("Surface: cannot keep ", size.width, "x", size.height, " pixels in ",
                 memory.size(), " words; it takes sides of 1 to 4095, and this size needs ", words);
        return;
    }
    std::fill_n(memory.data(), words, 0);
    memory[0] =
        detail::Layout(size, 8).header() | (zero == Zero::Opaque ? detail::Layout::kOpaque : 0);
    pixels_ = {memory.data() + 1, 0, 0, size.height};
    size_ = size;
}

Image Surface::image() const& {
    return pixels_.quads == nullptr ? Image() : Image(detail::Trust{}, pixels_.quads - 1, this);
}

void Surface::draw(DrawFunction draw) {
    Painter painter(*this);
    Renderer renderer(painter, size_);
    draw(renderer);
    if (painter.hasDrawnItself && !std::exchange(hasReportedFault_, true)) {
        logError("Surface::draw: a surface cannot be drawn on itself; use a second one");
    }
}

}  // namespace daub

// Sprites as they are, or flipped.
//
// A sprite fits one slot when each axis has an edge that the clip left alone, for the bounds then
// say where it is. Otherwise, or when it is turned on its side, a payload holds its place.
#include "daub/render/calls/sprite.h"

#include "daub/render/blit.h"
#include "daub/render/damage.h"
#include "daub/render/renderer.h"

namespace daub {
namespace detail {
namespace {

// The flags hold the flips, and in a call of one slot, which edges place it.
constexpr std::uint32_t kFromRight = 4;
constexpr std::uint32_t kFromBottom = 8;

struct PlacedSprite {
    static constexpr std::uint32_t kSlots = 1;

    const std::uint32_t* bitmap;
    Point origin;
};

const std::uint32_t* bitmapOf(const Call& call) {
    return call.payloadSlots() == 0 ? static_cast<const std::uint32_t*>(call.data)
                                    : call.payload<PlacedSprite>().bitmap;
}

Flip flipOf(const Call& call) {
    return static_cast<Flip>(call.flags() & (call.payloadSlots() == 0 ? 3 : 7));
}

[[gnu::always_inline]] inline Point originOf(const Call& call) {
    if (call.payloadSlots() != 0) return call.payload<PlacedSprite>().origin;
    const Box bounds = call.bounds();
    const Layout layout(*bitmapOf(call));
    return {(call.flags() & kFromRight) != 0 ? bounds.right - layout.width() : bounds.left,
            (call.flags() & kFromBottom) != 0 ? bounds.bottom - layout.height() : bounds.top};
}

void paintByCanvas(const Call& call, const Canvas& canvas, const Box& area) {
    canvas.paintSprite(call, canvas, area);
}

void mark(const Call& call, Damage& damage, const EntrySet* colors) {
    if (colors == nullptr || colors->meets(call.color(), Layout(*bitmapOf(call)).depth())) {
        damage.add(call.bounds());
    }
}

void markMove(const Call& before, const Call& after, Damage& damage) {
    damage.addMove(before.bounds(), after.bounds());
}

const CallKind kPlacedSpriteKind = {paintSprite, mark, markMove, markSpriteEdit, nullptr, 1, true};

}  // namespace

const CallKind kSpriteKind = {paintByCanvas, mark, nullptr, nullptr, nullptr, 0, false};

void paintSprite(const Call& call, const Canvas& canvas, const Box& area) {
    blit(canvas.strip, area, Stamp::of(bitmapOf(call), call.color(), flipOf(call)), originOf(call));
}

void markSpriteEdit(const Call& call, const Edit& edit, Damage& damage) {
    if (edit.part != nullptr && edit.part != bitmapOf(call)) return;
    const Box area = flipped(edit.area, Layout(*bitmapOf(call)).size(), flipOf(call));
    damage.forceClipped(area.moved(spriteOrigin(call)), call.bounds());
}

Point spriteOrigin(const Call& call) { return originOf(call); }
Flip spriteFlip(const Call& call) { return flipOf(call); }

}  // namespace detail

void Renderer::drawSprite(const Image& image, int x, int y, SpriteStyle style) {
    using detail::Call;
    const detail::Box& clip = state_.clip;
    const Point at = wrappedToScreen({x, y});
    if (at.y >= clip.bottom || at.x >= clip.right) return;
    if (recorder_->paintSprite == nullptr) {
        recorder_->paintSprite = detail::paintSprite;
        recorder_->enableNarrowing();
    }
    const detail::Layout layout(*image.bitmap());
    const detail::Box box = detail::Box::at(at, layout.size());
    if (box.bottom <= clip.top && style.flip() <= Flip::XY) return;
    const auto flips = static_cast<std::uint32_t>(style.flip());
    const bool isPlain = flips <= static_cast<std::uint32_t>(Flip::XY) && !layout.isBlank() &&
                         clip.contains(box) && recorder_->isWatching(image.owner());
    if (!isPlain) return recordClippedSprite(image, at, style);
    Call& call = *recorder_->next();
    call = Call::make(box, flips << Call::kFlagShift | (layout.isOpaque() ? Call::kOpaque : 0),
                      static_cast<std::uint32_t>(style.inkFor(image)), image.bitmap());
    commit(&call + 1);
}

[[gnu::noinline]] void Renderer::recordClippedSprite(const Image& image, Point at,
                                                     SpriteStyle style) {
    using detail::Box;
    using detail::Call;
    const detail::Layout layout(*image.bitmap());
    const Box box = Box::at(at, detail::flippedSize(layout.size(), style.flip()));
    const Box bounds = box & state_.clip;
    if (bounds.isEmpty()) return;
    recorder_->watch(image.owner());

    const auto ink = static_cast<std::uint32_t>(style.inkFor(image));
    std::uint32_t tag = (static_cast<std::uint32_t>(style.flip()) & 7) << Call::kFlagShift;
    if (layout.isOpaque()) tag |= Call::kOpaque;
    const bool isCutLeft = box.left < bounds.left;
    const bool isCutTop = box.top < bounds.top;
    if (has(style.flip(), Flip::Diagonal) || (isCutLeft && box.right > bounds.right) ||
        (isCutTop && box.bottom > bounds.bottom)) {
        const detail::PlacedSprite sprite = {image.bitmap(), {box.left, box.top}};
        return record(detail::kPlacedSpriteKind, bounds, sprite, ink, tag);
    }
    if (isCutLeft) tag |= detail::kFromRight << Call::kFlagShift;
    if (isCutTop) tag |= detail::kFromBottom << Call::kFlagShift;
    Call& call = *recorder_->next();
    call = Call::make(bounds, tag, ink, image.bitmap());
    commit(&call + 1);
}

}  // namespace daub

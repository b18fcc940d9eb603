// A batch of dots as one call.
#include "daub/render/damage.h"
#include "daub/render/fill.h"
#include "daub/render/renderer.h"

namespace daub {
namespace detail {

struct PointsCall {
    static constexpr std::uint32_t kSlots = 1;

    const PointBatch* batch;
    Point origin;

    static const Source* sourceOf(const PointBatch& batch) { return &batch; }

    static void paint(const Call& call, const Canvas& canvas, const Box& area) {
        const auto& [batch, origin] = call.payload<PointsCall>();
        if (!batch->isChained_) batch->chain();
        const auto firstIn = [batch = batch](int band) {
            return batch->firstInBand_[static_cast<std::size_t>(band) % PointBatch::kBands];
        };
        const Box inBatch = area.moved({-origin.x, -origin.y});
        for (int band = inBatch.top >> 3; band * 8 < inBatch.bottom; ++band) {
            const Box rows = inBatch & Box{inBatch.left, band * 8, inBatch.right, band * 8 + 8};
            // Dots of the band above can hang into this one. Merging the chains keeps their order.
            std::uint16_t above = firstIn(band - 1);
            std::uint16_t within = firstIn(band);
            while (above != within) {
                std::uint16_t& next = above < within ? above : within;
                const Dot& dot = batch->dots_[next];
                next = dot.next;
                if (dot.x >= rows.right || dot.x + dot.size <= rows.left) continue;
                const Box part = dot.box() & rows;
                if (part.isEmpty()) continue;
                fill(canvas.strip, part.moved(origin), static_cast<std::uint8_t>(dot.color));
            }
        }
    }

    static void mark(const Call& call, Damage& damage, const EntrySet* colors) {
        const auto& [batch, origin] = call.payload<PointsCall>();
        for (const Dot& dot : batch->dots_) {
            if (colors != nullptr && !colors->has(static_cast<std::uint32_t>(dot.color))) continue;
            damage.addClipped(dot.box().moved(origin), call.bounds());
        }
    }

    static void markEdit(const Call& call, const Edit& edit, Damage& damage) {
        damage.forceClipped(edit.area.moved(call.payload<PointsCall>().origin), call.bounds());
    }
};

}  // namespace detail

void Renderer::drawPoints(const PointBatch& points, int x, int y) {
    recorder_->enableNarrowing();
    using detail::PointsCall;
    static constexpr detail::CallKind kKind = {
        PointsCall::paint, PointsCall::mark, nullptr, PointsCall::markEdit, nullptr, 1, true};
    recorder_->watch(PointsCall::sourceOf(points));
    record(kKind, state_.clip, PointsCall{&points, toScreen({x, y})});
}

}  // namespace daub

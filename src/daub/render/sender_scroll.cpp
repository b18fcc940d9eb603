// The sender's part in a hardware scroll, which is linked only with `kHardwareScroll`.
#include <array>
#include <utility>

#include "daub/render/sender.h"
#include "daub/render/shifted_damage.h"

namespace daub::detail {

void Sender::scroll(const ScrollRing& ring) {
    ring_ = ring;
    if (isPricing_) return;
    if (!hasBegun_) begin();
    job_.display.scroll(ring);
}

int Sender::price(FunctionRef<void()> steps) {
    const Totals totals = std::exchange(totals_, {});
    const ScrollRing ring = ring_;
    isPricing_ = true;
    steps();
    isPricing_ = false;
    if (ring_.offset != ring.offset) findDamage(job_.frame.list.reach, {});
    ring_ = ring;
    lastWindow_ = {};
    windowTop_ = kMaxSide;
    const Totals priced = std::exchange(totals_, totals);
    return priced.sentPixels + priced.windows * tariff_.window;
}

// Replaces the frame's damage with that of an area whose picture has moved by `shift`.
void Sender::findDamage(const Box& area, Point shift) {
    const DrawList& list = job_.frame.list;
    Damage& damage = job_.frame.damage;
    damage.redo(area, shift, [&] {
        if (!job_.recolored.isEmpty()) return damage.add(area);
        markShifted(list.calls(Age::Shown), list.calls(Age::Latest), area, shift, damage);
    });
}

void Sender::sendShifted(const Box& lines, Point shift) {
    const Box area = lines & job_.frame.list.reach;
    if (area.isEmpty()) return;
    findDamage(area, shift);
    shift_ = shift;
    // The trim cuts windows of its own, and takes long to start on each region.
    constexpr int kPixelsToStartTrim = 128;
    Tariff tariff = planTariff();
    tariff.window = tariff.windowInRow = tariff.window + kPixelsToStartTrim;
    // Leaving out the part of a band that is beside the area saves nothing.
    tariff.leastSaving += (job_.frame.list.reach.width() - area.width()) * Damage::kCellSide;
    planWindows(job_.frame.damage, job_.frame.damage.boxes(), tariff, [&](const Region& region) {
        sendRegion({region.area & area, region.pieces}, Trim::Always);
    });
    shift_ = {};
}

void Sender::sendAcrossSeams(const Region& region, const Box& area, Trim trim) {
    const ScrollAxis axis = job_.display.info().scrollAxis;
    const int end = ring_.first + ring_.count;
    const std::array<int, 5> seams = {0, ring_.first, end - ring_.offset, end, kMaxSide};
    const std::array<int, 4> moves = {0, ring_.offset, ring_.offset - ring_.count, 0};
    for (std::size_t i = 0; i < moves.size(); ++i) {
        toPanel_ = along(axis, moves[i]);
        sendInStrips(region, area & linesOf(axis, seams[i], seams[i + 1]), trim);
    }
}

}  // namespace daub::detail

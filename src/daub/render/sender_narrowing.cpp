// The sender's ways to send less than the damage, which are linked only with `kNarrowing`.
#include <algorithm>

#include "daub/render/calls/fill.h"
#include "daub/render/sender.h"

namespace daub::detail {
namespace {

// A window waits as two words, which are its corners.
Box windowAt(const std::uint32_t* words) { return Call{words[0], words[1], nullptr}.bounds(); }

// Only the last window is on the wire while the next strip is painted. That is worth a command
// where there is far more to paint than to send.
void putLargestLast(std::uint32_t* first, std::uint32_t* end) {
    constexpr int kLeastGain = 32;
    std::uint32_t* largest = first;
    for (std::uint32_t* at = first; at != end; at += 2) {
        if (windowAt(at).area() > windowAt(largest).area()) largest = at;
    }
    if (windowAt(largest).area() > windowAt(end - 2).area() + kLeastGain) {
        std::rotate(largest, largest + 2, end);
    }
}

}  // namespace

// No window bridges the two, so that moving a focus sends nothing but the two widgets.
void Sender::sendOutlines(Trim trim) {
    const std::size_t count = job_.frame.damage.partOutlines();
    const Span<const ShortBox> boxes = job_.frame.damage.boxes();
    sendPlanned({boxes.data(), count}, trim);
    windowTop_ = kMaxSide;
    sendPlanned({boxes.data() + count, boxes.size() - count}, trim);
}

bool Sender::trimStrip(const Region& region, const Strip& strip, const Box& area, Trim trim) {
    TrimAccount& account = job_.frame.workspace.accounts[area.top / Damage::kCellSide];
    if (trim == Trim::IfItPays && !account.allows(area.area())) return false;

    // Leaving a window that could have gone on means starting another for the next strip.
    int plainPrice = area.bottom < region.area.bottom ? -tariff_.window : 0;
    int painted = 0;
    Box last = lastWindow_;
    region.forEachWindow(area, [&](const Box& window) {
        painted += window.area();
        plainPrice += window.area() + startPrice(last, window);
        last = window;
    });
    int price = 0;
    const bool isSent = sendTrimmed(strip, area, plainPrice, price);
    if (trim == Trim::IfItPays) account.settle(area.area(), isSent ? plainPrice - price : 0);
    totals_.paintedPixels += isSent ? painted : 0;
    return isSent;
}

int Sender::startPrice(const Box& last, const Box& next) const {
    if (continues(last, next)) return 0;
    return next.top == last.top && last != lastWindow_ ? tariff_.windowInRow : tariff_.window;
}

// Sends only what changed, unless that would cost more than `plainPrice`.
bool Sender::sendTrimmed(const Strip& strip, const Box& area, int plainPrice, int& price) {
    const Workspace& workspace = job_.frame.workspace;
    Damage changes;
    changes.reset(workspace.changes, {area.right - strip.left, area.bottom - strip.top});
    const auto used = static_cast<std::size_t>(quadsOf(strip, area));
    const DrawList& list = job_.frame.list;
    const Replay replay = {list.calls(Age::Shown),
                           list.paintSprite,
                           list.shownGrain,
                           &job_.frame.damage,
                           job_.recolored.isEmpty() ? nullptr : &job_.recolored,
                           shift_};
    // The more room the old picture has, the fewer parts it is painted in.
    const Span<std::uint32_t> rest = {workspace.quads.data() + used, workspace.quads.size() - used};
    findChanges(strip, area, replay, list.gap().size() > rest.size() ? list.gap() : rest, changes);
    if (changes.isEmpty()) return true;

    // The old picture has served, so its memory holds the windows until their price is known.
    std::uint32_t* const first = rest.begin();
    std::uint32_t* end = first;
    Box last = lastWindow_;
    const auto keep = [&](const Region& region) {
        const Box window = region.area.moved({strip.left, strip.top});
        price += window.area() + startPrice(last, window);
        last = window;
        if (rest.end() - end < 2) {
            price = plainPrice + 1;
            return;
        }
        *end++ = Call::corner(window.left, window.top);
        *end++ = Call::corner(window.right, window.bottom);
    };
    planWindows(changes, changes.boxes(), tariff_, keep);
    if (price > plainPrice) return false;
    if (shift_ != Point{} && first != end) putLargestLast(first, end);
    for (const std::uint32_t* at = first; at != end; at += 2) {
        write(strip, windowAt(at));
    }
    return true;
}

const Narrowing kNarrowing = {markSlotChange, callSender<&Sender::trimStrip>,
                              callSender<&Sender::sendOutlines>};

}  // namespace daub::detail

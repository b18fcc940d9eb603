#include "daub/debug/debug_overlay.h"

#include <algorithm>
#include <optional>

#include "daub/engine/tick.h"
#include "daub/memory/monitor.h"

namespace daub {
namespace {

constexpr std::uint32_t kPeriod = 1000;
constexpr int kMargin = 2;

using Figure = std::optional<std::uint64_t>;

Figure ratio(std::uint64_t amount, std::uint64_t per) {
    return per == 0 ? Figure() : (amount + per / 2) / per;
}

// Every line has the same length, so no digit moves and only those that change are sent.
Text<> line(std::string_view label, Figure figure, std::string_view unit = {}) {
    constexpr int kWidth = 7;
    constexpr std::uint64_t kLargest = 999'999;
    if (!figure) return Text<>(label, "      -");
    if (*figure > kLargest) {
        unit = "K";
        figure = std::min(*figure / 1024, kLargest);
    }
    const int digits = kWidth - static_cast<int>(unit.size());
    return Text<>(label, Padded{static_cast<std::int64_t>(*figure), digits, ' '}, unit);
}

}  // namespace

void DebugOverlay::afterUpdate(Tick& tick) {
    if (text().empty() || tick.time - renewedAt_ >= kPeriod) {
        renew();
        renewedAt_ = tick.time;
        renewedBox_ = boxOn(tick.size);
        tick.drawAnyway();
    }
    tick.wakeWithin(kPeriod - (tick.time - renewedAt_));
}

void DebugOverlay::renew() {
    const std::uint64_t elapsed = sums_.frames == 0 ? 0 : lastFrameEnded_ - sumsBegan_;
    const Figure rate = ratio(sums_.frames * std::uint64_t{1'000'000}, elapsed);
    const Figure load = ratio(sums_.busyTime * 100, elapsed);
    text_ = decltype(text_)(line("fps ", rate).view(), '\n', line("cpu ", load, "%").view(), '\n',
                            line("heap", freeHeap()).view(), '\n',
                            line("sent", ratio(sums_.bytes, sums_.frames)).view());
    sums_ = {};
    sumsBegan_ = lastFrameEnded_;
}

// If its own bytes were counted, each new figure would cause the next, and it would never rest.
void DebugOverlay::onSend(const Rect& area) {
    if (renewedBox_.isEmpty()) return;
    const Rect own = area.intersection(renewedBox_);
    ownPixels_ += own.width * own.height;
}

void DebugOverlay::afterFrame(const FrameStats& stats) {
    // After a time detached, as at first, this frame only starts the clock.
    if (lastFrame_ == 0 || stats.number != lastFrame_ + 1) {
        sums_ = {};
        sumsBegan_ = stats.clock;
    } else {
        ++sums_.frames;
        sums_.busyTime += stats.frameTime();
        const auto own = ratio(std::uint64_t{stats.bytes} * ownPixels_, stats.sentPixels);
        sums_.bytes += stats.bytes - std::min<std::uint64_t>(own.value_or(0), stats.bytes);
    }
    renewedBox_ = {};
    ownPixels_ = 0;
    lastFrame_ = stats.number;
    lastFrameEnded_ = stats.clock;
}

void DebugOverlay::drawOver(Renderer& r) const {
    const Rect box = boxOn(r.size());
    r.fillRect(box, paper_);
    r.drawText(text(), box.x + kMargin, box.y + kMargin, ink_);
}

Rect DebugOverlay::boxOn(Size screen) const {
    const Size size = Font().measure(text_);
    const int width = size.width + 2 * kMargin;
    const int height = size.height + 2 * kMargin;
    const bool isLeft = corner_ == Corner::TopLeft || corner_ == Corner::BottomLeft;
    const bool isTop = corner_ == Corner::TopLeft || corner_ == Corner::TopRight;
    return {isLeft ? 0 : screen.width - width, isTop ? 0 : screen.height - height, width, height};
}

}  // namespace daub

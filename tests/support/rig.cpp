#include "support/rig.h"

#include <algorithm>
#include <string>

namespace daub::test {

RigSettings RigSettings::on(const Panel& panel, Rotation rotation) const {
    RigSettings settings = *this;
    settings.display.panel = panel;
    settings.display.rotation = rotation;
    return settings;
}

RigSettings RigSettings::scrolling() const {
    RigSettings settings = *this;
    settings.display.scrolling = &kHardwareScroll;
    return settings;
}

RigSettings RigSettings::twelveBit() const {
    RigSettings settings = *this;
    settings.display.format = &kRgb444;
    return settings;
}

RigSettings RigSettings::withSlots(int count) const { return {display, prices, count}; }

RigSettings RigSettings::withCommandMicroseconds(int microseconds) const {
    RigSettings settings = *this;
    settings.prices.command = microseconds * 1000;
    return settings;
}

Rig::Rig(const Settings& settings)
    : panel_(settings.display.panel, settings.display.rotation, settings.prices),
      display_(panel_, settings.display),
      memory_(Screen::bytesFor(display_.info().size, settings.slots), std::byte{0xA5}) {
    screen_.emplace(display_, memory_, settings.slots).setObserver(this);
}

RenderStats Rig::show(DrawFunction draw, DrawFunction expected) {
    sent_.clear();
    panel_.takeTraffic();
    const RenderStats stats = screen_->present(draw);
    const host::Traffic& traffic = panel_.takeTraffic();
    busNanoseconds_ = traffic.nanoseconds;
    hasScrolled_ = traffic.hasChangedEverywhere;

    EXPECT_TRUE(stats.isDelivered);
    EXPECT_EQ(stats.bytes, traffic.bytes);
    EXPECT_EQ(panel_.fault(), "");
    EXPECT_FALSE(panel_.isAcquired());
    expectGlass(expected);
    return stats;
}

void Rig::expectGlass(DrawFunction expected) {
    const Size size = screen_->size();
    const Rect whole = {0, 0, size.width, size.height};
    std::vector<std::uint32_t> quads((size.width + 3) / 4 * size.height);
    const Strip strip = {quads.data(), 0, 0, size.height};
    paintDirectly(expected, size, strip, whole);

    ColorTable colors;
    for (int i = 0; i < kPaletteSize; ++i) {
        colors[i] = panel_.asShown(palette().shown(static_cast<Color>(i)));
    }
    std::vector<Rgb565> glass(size.width * size.height);
    panel_.read(whole, glass.data());
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const Rgb565 shown = glass[y * size.width + x];
            if (shown == colors[strip.at(x, y)]) continue;
            FAIL() << "pixel (" << x << ", " << y << ") should be entry " << int{strip.at(x, y)}
                   << " but shows 0x" << std::hex << shown.value();
        }
    }
}

testing::AssertionResult Rig::shows(std::string_view picture, Point corner) {
    constexpr std::string_view kDigits = ".123456789abcdef?";
    std::string seen(picture);
    Point at = corner;
    for (char& digit : seen) {
        if (digit == '\n' && at.x != corner.x) at = {corner.x, at.y + 1};
        if (digit == '\n' || digit == ' ') continue;
        int entry = 0;
        while (entry < kBankSize &&
               panel_.asShown(palette().shown(bankColor(0, entry))) != panel_.at(at.x, at.y)) {
            ++entry;
        }
        digit = kDigits[entry];
        ++at.x;
    }
    if (seen == picture) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "the glass shows\n" << seen << "\nand not\n" << picture;
}

testing::AssertionResult Rig::sentOnly(std::initializer_list<Rect> areas) const {
    if (sent_.empty()) return testing::AssertionFailure() << "nothing was sent";
    for (const Rect& sent : sent_) {
        const auto holdsIt = [&](const Rect& area) { return area.contains(sent); };
        if (std::any_of(areas.begin(), areas.end(), holdsIt)) continue;
        return testing::AssertionFailure() << sent.width << "x" << sent.height << " was sent at ("
                                           << sent.x << ", " << sent.y << ")";
    }
    return testing::AssertionSuccess();
}

}  // namespace daub::test

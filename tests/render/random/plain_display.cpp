#include "render/random/plain_display.h"

#include "render/random/dice.h"

namespace daub::test {

PlainDisplay::PlainDisplay(const DisplayInfo& info, Span<Pixel> memory, Display* next)
    : Display(info), memory_(memory), next_(next) {
    spoil();
}

PlainDisplay::Pixel& PlainDisplay::pixel(int x, int y) const {
    return memory_[y * info().size.width + x];
}

void PlainDisplay::spoil() {
    for (int i = 0; i < info().size.width * info().size.height; ++i) {
        pixel(i, 0) = {Rgb565(static_cast<std::uint16_t>(noise(i, 0)))};
    }
    hasColors_ = false;
}

void PlainDisplay::reset(const DisplayInfo& info) {
    setInfo(info);
    spoil();
    ring_ = {};
}

void PlainDisplay::startFrame() {
    if (next_ != nullptr && next_->takeContentsLost()) reset(next_->info());
    traffic_ = {};
    for (int i = 0; i < info().size.width * info().size.height; ++i) pixel(i, 0).isFresh = false;
}

Rgb565 PlainDisplay::at(int x, int y) const {
    int& line = info().scrollAxis == ScrollAxis::X ? x : y;
    if (line >= ring_.first && line < ring_.first + ring_.count) {
        line = ring_.first + (line - ring_.first + ring_.offset) % ring_.count;
    }
    return pixel(x, y).color;
}

bool PlainDisplay::require(bool isKept, const char* breach) {
    if (!isKept && breach_ == nullptr) breach_ = breach;
    return isKept;
}

void PlainDisplay::begin() {
    require(!isOpen_, "begin came twice");
    isOpen_ = true;
    window_ = {};
    ++traffic_.frames;
    if (next_ != nullptr) next_->begin();
}

void PlainDisplay::setColors(const ColorTable& colors) {
    require(isOpen_, "setColors came outside a frame");
    colors_ = colors;
    hasColors_ = true;
    if (next_ != nullptr) next_->setColors(colors);
}

void PlainDisplay::charge(const Rect& area) {
    const Prices& prices = info().prices;
    traffic_.pixels += area.width * area.height;
    traffic_.nanoseconds += std::int64_t{area.width} * area.height * prices.pixel;
    const bool hasSameColumns = area.x == window_.x && area.width == window_.width;
    if (hasSameColumns && area.y == window_.bottom()) {
        window_.height += area.height;
        return;
    }
    const bool sharesAxis = !window_.isEmpty() && (hasSameColumns || area.y == window_.y);
    traffic_.nanoseconds += prices.window - (sharesAxis ? prices.sharedAxis : 0);
    window_ = area;
}

void PlainDisplay::write(const Strip& pixels, const Rect& area) {
    const Rect whole = {0, 0, info().size.width, info().size.height};
    if (!require(isOpen_ && hasColors_, "a write came before begin or setColors") ||
        !require(!area.isEmpty() && whole.contains(area), "a write is empty or off the display")) {
        return;
    }
    if (next_ != nullptr) next_->write(pixels, area);
    charge(area);
    if (writesLeft_ == 0) traffic_.hasFailed = true;
    if (writesLeft_ > 0) --writesLeft_;
    if (traffic_.hasFailed) return;
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            const Rgb565 color = colors_[pixels.at(x, y)];
            Pixel& target = pixel(x, y);
            require(!target.isFresh || target.color == color,
                    "a pixel was sent with a value that was not its last");
            target = {color, true};
        }
    }
}

void PlainDisplay::scroll(const ScrollRing& ring) {
    const int lines = info().scrollAxis == ScrollAxis::X ? info().size.width : info().size.height;
    const bool isSound = ring.first >= 0 && ring.first + ring.count <= lines && ring.offset >= 0 &&
                         ring.offset < ring.count;
    if (!require(isOpen_ && info().scrollAxis != ScrollAxis::None, "a scroll is not allowed") ||
        !require(isSound, "a scroll has a ring or an offset out of range")) {
        return;
    }
    if (next_ != nullptr) next_->scroll(ring);
    ++traffic_.scrolls;
    window_ = {};
    if (writesLeft_ == 0) traffic_.hasFailed = true;
    if (!traffic_.hasFailed) ring_ = ring;
}

Delivery PlainDisplay::end() {
    require(isOpen_, "end came without begin");
    isOpen_ = false;
    Delivery delivery = {true, static_cast<std::uint32_t>(traffic_.pixels * 2)};
    if (next_ != nullptr) delivery = next_->end();
    if (traffic_.hasFailed) writesLeft_ = -1;
    traffic_.hasFailed = traffic_.hasFailed || !delivery.isComplete;
    return {!traffic_.hasFailed, delivery.bytes};
}

}  // namespace daub::test

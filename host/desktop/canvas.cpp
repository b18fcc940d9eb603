#include "desktop/canvas.h"

#include <algorithm>
#include <utility>

#include "daub/base/integer.h"
#include "daub/graphics/bitmap.h"

namespace daub::host {
namespace {

// Only the ratio matters: a rectangle costs about as much to paint and report as this many pixels.
constexpr Prices kPrices = {1, 256, 0};

}  // namespace

Canvas::Canvas(const WindowSettings& settings)
    : Display({settings.screen, kPrices}),
      scale_(settings.scale),
      isResizable_(settings.isResizable),
      line_(kMaxSide) {
    damage_.reserve(kMostRects);
}

void Canvas::resize(Size window, int density) {
    Size screen = size();
    if (isResizable_) {
        zoom_ = scale_ * density;
        screen = {std::clamp(window.width / zoom_, 1, kMaxSide),
                  std::clamp(window.height / zoom_, 1, kMaxSide)};
    } else {
        zoom_ = std::max(std::min(window.width / screen.width, window.height / screen.height), 1);
    }
    window_ = {0, 0, window.width, window.height};
    origin_ = {(window.width - screen.width * zoom_) / 2,
               (window.height - screen.height * zoom_) / 2};
    pixels_ = {};
    needsBorder_ = true;
    setInfo({screen, kPrices});
}

Point Canvas::toScreen(Point inWindow) const {
    return {detail::floorDiv(inWindow.x - origin_.x, zoom_),
            detail::floorDiv(inWindow.y - origin_.y, zoom_)};
}

Rect Canvas::toWindow(const Rect& area) const {
    return Rect{area.x * zoom_, area.y * zoom_, area.width * zoom_, area.height * zoom_}.moved(
        origin_);
}

void Canvas::begin() {
    pixels_ = acquire();
    damage_.clear();
    bytes_ = 0;
    if (pixels_.data != nullptr && needsBorder_) paintBorder();
}

void Canvas::paintBorder() {
    const Rect inner = toWindow(screenBounds()).intersection(window_);
    for (const Rect& side : sidesRound(inner, window_)) {
        if (side.isEmpty()) continue;
        touch(side);
        for (int y = side.y; y < side.bottom(); ++y)
            std::fill_n(pixels_.row(y) + side.x, side.width, 0);
    }
    needsBorder_ = false;
}

void Canvas::setColors(const ColorTable& colors) {
    std::transform(colors.begin(), colors.end(), colors_.begin(),
                   [](Rgb565 color) { return color.rgb888(); });
}

void Canvas::write(const Strip& strip, const Rect& area) {
    const Rect target = toWindow(area).intersection(window_);
    if (pixels_.data == nullptr || target.isEmpty()) return;
    touch(target);
    const Pixels out = {pixels_.row(target.y) + target.x, pixels_.pitch};
    if (zoom_ == 1) return lookUp(strip, target.moved(-origin_), out);
    // An enlarged screen always fits the window, unless the window is less than one pixel of it.
    const int zoom = zoom_;
    for (int y = 0; y < target.height; y += zoom) {
        lookUp(strip, {area.x, area.y + y / zoom, area.width, 1}, {line_.data(), 0});
        for (int x = 0, source = 0; x < target.width; x += zoom) {
            std::fill_n(out.row(y) + x, std::min(zoom, target.width - x), line_[source++]);
        }
        for (int copy = 1; copy < std::min(zoom, target.height - y); ++copy) {
            std::copy_n(out.row(y), target.width, out.row(y + copy));
        }
    }
}

void Canvas::lookUp(const Strip& strip, const Rect& area, Pixels to) const {
    const std::uint32_t* const colors = colors_.data();
    const std::ptrdiff_t pitch = strip.pitch;
    const int skipped = (area.x - strip.left) & 3;
    const int head = std::min((4 - skipped) & 3, area.width);
    const int tail = (area.width - head) & 3;
    const std::uint32_t* first = strip.quadAt(area.x, area.y);
    for (int y = 0, height = area.height, width = area.width; y < height; ++y, ++first) {
        const std::uint32_t* quad = first;
        std::uint32_t* out = to.row(y);
        const std::uint32_t* const last = out + width - tail;
        const auto lookUpPart = [&](std::uint32_t entries, int count) {
            *out++ = colors[entries & 255];
            if (count > 1) *out++ = colors[entries >> 8 & 255];
            if (count > 2) *out++ = colors[entries >> 16 & 255];
        };
        if (head != 0) lookUpPart(*std::exchange(quad, quad + pitch) >> 8 * skipped, head);
        for (; out != last; quad += pitch) {
            const std::array<std::uint32_t, 4> four = {
                colors[*quad & 255], colors[*quad >> 8 & 255], colors[*quad >> 16 & 255],
                colors[*quad >> 24]};
            out = std::copy(four.begin(), four.end(), out);
        }
        if (tail != 0) lookUpPart(*quad, tail);
    }
}

void Canvas::touch(const Rect& area) {
    prepare(area);
    bytes_ += static_cast<std::uint32_t>(area.width) * static_cast<std::uint32_t>(area.height) * 4;
    if (!damage_.empty()) {
        Rect& last = damage_.back();
        if (last.bottom() == area.y && last.x == area.x && last.width == area.width) {
            last.height += area.height;
            return;
        }
    }
    // Windows come from the top down, so neighbours in the list are near each other.
    if (damage_.size() == kMostRects) {
        for (std::size_t i = 0; i < kMostRects / 2; ++i) {
            damage_[i] = damage_[2 * i].united(damage_[2 * i + 1]);
        }
        damage_.resize(kMostRects / 2);
    }
    damage_.push_back(area);
}

Delivery Canvas::end() {
    if (pixels_.data == nullptr) return {false, 0};
    present(damage_);
    return {true, bytes_};
}

void Canvas::read(const Rect& area, Rgb565* out) const {
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            const Point at = toWindow({x, y, 1, 1}).origin();
            const bool isThere = pixels_.data != nullptr && window_.contains(at);
            *out++ = isThere ? rgb(pixels_.row(at.y)[at.x]) : Rgb565{};
        }
    }
}

}  // namespace daub::host

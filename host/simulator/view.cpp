#include "simulator/view.h"

#include <algorithm>

#include "daub/base/integer.h"
#include "daub/graphics/palette.h"

namespace daub::host {
namespace {

constexpr std::uint32_t kSurround = 0x20242C;
constexpr std::uint32_t kMark = 0xFF40E0;
constexpr int kFooterHeight = 48;
constexpr int kFooterWidth = 240;  // in the pixels of its text
constexpr std::size_t kUsualMostMarks = 16384;

// A quarter of the way to the mark's colour.
std::uint32_t tinted(std::uint32_t pixel) {
    return (pixel >> 2 & 0x3F3F3F) * 3 + (kMark >> 2 & 0x3F3F3F);
}

}  // namespace

Size View::windowFor(Size glass, int scale) {
    return {std::max(glass.width * scale, kFooterWidth), glass.height * scale + kFooterHeight};
}

int View::usualScale(Size glass) {
    return std::clamp(720 / std::max(glass.width, glass.height), 1, 16);
}

View::View(const VirtualBus& glass, Size window, bool showsOverlay, const char* caption)
    : glass_(glass), line_(glass.size().width), caption_(caption), showsOverlay_(showsOverlay) {
    marks_.reserve(kUsualMostMarks);
    changes_.reserve(kMostChanges);
    takenChanges_.reserve(kMostChanges);
    resize(window);
}

void View::resize(Size window) {
    const Size glass = glass_.size();
    const Size room = {window.width, window.height - kFooterHeight};
    picture_ = Picture(window);
    scale_ = std::max(1, std::min(room.width / glass.width, room.height / glass.height));
    origin_ = {std::max(0, room.width - glass.width * scale_) / 2,
               std::max(0, room.height - glass.height * scale_) / 2};
    footer_.emplace(Size{std::max(window.width, 1), kFooterHeight});
    paintAll();
}

void View::show(const Traffic& traffic, std::uint32_t time) {
    if (traffic.hasChangedEverywhere) {
        paintGlass(glassBounds());
    } else {
        if (showsOverlay_) {
            for (const Rect& mark : marks_) paintGlass(mark);
        }
        for (const Rect& window : traffic.windows) paintGlass(window);
    }
    marks_ = traffic.windows;
    paintMarks();
    if (meter_.add(traffic, time)) renewFigures();
}

void View::renewFigures() {
    const std::optional<BusMeter::Means> means = meter_.take();
    if (!means) return;
    Text<80> figures(means->bytes, " B  ", Decimal{means->nanoseconds / 10'000, 2}, " ms  ");
    if (means->nanoseconds == 0) {
        figures.append("bus idle");
    } else {
        figures.append("bus allows ", 1'000'000'000 / means->nanoseconds, " fps");
    }
    if (figures.view() == figures_.view()) return;
    figures_ = figures;
    if (showsFigures_) paintFooter();
}

void View::toggleOverlay() {
    showsOverlay_ = !showsOverlay_;
    paintAll();
}

void View::toggleFigures() {
    showsFigures_ = !showsFigures_;
    paintFooter();
}

const std::vector<Rect>& View::takeChanges() {
    takenChanges_.swap(changes_);
    changes_.clear();
    return takenChanges_;
}

Point View::toGlass(Point inWindow) const {
    return {detail::floorDiv(inWindow.x - origin_.x, scale_),
            detail::floorDiv(inWindow.y - origin_.y, scale_)};
}

void View::paintAll() {
    std::fill(picture_.pixels.begin(), picture_.pixels.end(), kSurround);
    paintGlass(glassBounds());
    paintMarks();
    paintFooter();
    changes_.assign(1, picture_.bounds());
}

void View::paintGlass(const Rect& area) {
    const Rect target = toWindow(area);
    for (int y = target.y; y < target.bottom(); ++y) {
        std::uint32_t* const row = picture_.row(y) + target.x;
        if ((y - target.y) % scale_ != 0) {
            std::copy_n(picture_.row(y - 1) + target.x, target.width, row);
            continue;
        }
        glass_.read({area.x, toGlass({0, y}).y, area.width, 1}, line_.data());
        for (int x = 0; x < target.width; ++x) row[x] = line_[x / scale_].rgb888();
    }
    noteChange(target);
}

// Marks lie only where the glass has just been painted, so those changes cover them.
void View::paintMarks() {
    if (!showsOverlay_) return;
    for (const Rect& mark : marks_) {
        const Rect area = toWindow(mark);
        for (int y = area.y; y < area.bottom(); ++y) {
            std::uint32_t* const row = picture_.row(y);
            const bool isEdgeRow = y == area.y || y == area.bottom() - 1;
            for (int x = area.x; x < area.right(); ++x) {
                const bool isEdge = isEdgeRow || x == area.x || x == area.right() - 1;
                row[x] = isEdge ? kMark : tinted(row[x]);
            }
        }
    }
}

void View::paintFooter() {
    const Size window = picture_.size;
    const auto style = TextStyle().scaled(window.width >= 2 * kFooterWidth ? 2 : 1).centered();
    footer_->paint([&](Renderer& r) {
        if (showsFigures_) r.drawText(figures_, r.width() / 2, 4, Color::White, style);
        r.drawText(caption_, r.width() / 2, 26, Color::Gray, style);
    });

    const int top = window.height - kFooterHeight;
    const Rect area = picture_.bounds().intersection({0, top, window.width, kFooterHeight});
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = 0; x < area.width; ++x) {
            const auto entry = static_cast<std::size_t>(footer_->at({x, y - top}));
            picture_.row(y)[x] = entry == 0 ? kSurround : kDefaultColors[entry].rgb888();
        }
    }
    noteChange(area);
}

// A window system is slower with hundreds of rectangles than with one large one.
void View::noteChange(const Rect& area) {
    if (area.isEmpty()) return;
    if (changes_.size() < kMostChanges) {
        changes_.push_back(area);
    } else {
        changes_.back() = changes_.back().united(area);
    }
}

// Cut to the part of the window above the footer.
Rect View::toWindow(const Rect& onGlass) const {
    const Rect scaled = {onGlass.x * scale_, onGlass.y * scale_, onGlass.width * scale_,
                         onGlass.height * scale_};
    return scaled.moved(origin_).intersection(
        {0, 0, picture_.size.width, picture_.size.height - kFooterHeight});
}

}  // namespace daub::host

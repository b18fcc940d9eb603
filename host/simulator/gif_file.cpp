#include "simulator/gif_file.h"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <unordered_map>
#include <utility>
#include <vector>

namespace daub::host {
namespace {

constexpr Microseconds kHundredth = 10'000;
constexpr std::uint64_t kLeastDelay = 2;
constexpr std::uint64_t kMostDelay = 0xFFFF;
constexpr std::size_t kMostColors = 256;
constexpr std::uint32_t kNoColor = 0xFF00'0000;

/// The smallest box round the pixels that differ. A frame cannot be empty, so at least one pixel.
Rect changesBetween(const Picture& before, const Picture& after) {
    Rect box;
    for (int y = 0; y < after.size.height; ++y) {
        int left = 0;
        int right = after.size.width;
        if (std::equal(&after.at(0, y), &after.at(0, y) + right, &before.at(0, y))) continue;
        while (before.at(left, y) == after.at(left, y)) ++left;
        while (before.at(right - 1, y) == after.at(right - 1, y)) --right;
        box = box.united({left, y, right - left, 1});
    }
    return box.isEmpty() ? Rect{0, 0, 1, 1} : box;
}

int distanceBetween(std::uint32_t a, std::uint32_t b) {
    int sum = 0;
    for (const int shift : {16, 8, 0}) {
        const int gap = static_cast<int>(a >> shift & 255) - static_cast<int>(b >> shift & 255);
        sum += gap * gap;
    }
    return sum;
}

/// The colour table of one frame.
class Colors {
public:
    Colors(const Picture& before, const Picture& after, const Rect& box) {
        std::unordered_map<std::uint32_t, int> counts;
        const auto count = [&](bool ofChanges) {
            for (int y = box.y; y < box.bottom(); ++y) {
                for (int x = box.x; x < box.right(); ++x) {
                    if ((after.at(x, y) != before.at(x, y)) == ofChanges) ++counts[after.at(x, y)];
                }
            }
        };
        count(true);
        // Transparency gives up its entry if that makes the frame exact.
        if (counts.size() == kMostColors) count(false);
        hasTransparency_ = counts.size() != kMostColors;

        for (const auto& entry : counts) list_.push_back(entry.first);
        std::sort(list_.begin(), list_.end(), [&](std::uint32_t a, std::uint32_t b) {
            return std::pair(counts[a], a) > std::pair(counts[b], b);
        });
        if (list_.size() > kMostColors) list_.resize(kMostColors - 1);
    }

    int transparent() const {
        return hasTransparency_ ? static_cast<int>(list_.size()) : NO_TRANSPARENT_COLOR;
    }
    std::uint32_t at(int index) const { return list_[index]; }

    int nearestTo(std::uint32_t color) {
        const auto [entry, isNew] = indices_.try_emplace(color);
        if (!isNew) return entry->second;
        const auto nearest = std::min_element(list_.begin(), list_.end(), [&](auto a, auto b) {
            return distanceBetween(a, color) < distanceBetween(b, color);
        });
        return entry->second = static_cast<int>(nearest - list_.begin());
    }

    /// Valid for as long as this is.
    ColorMapObject map() {
        std::transform(list_.begin(), list_.end(), table_.begin(), [](std::uint32_t color) {
            return GifColorType{static_cast<GifByteType>(color >> 16),
                                static_cast<GifByteType>(color >> 8),
                                static_cast<GifByteType>(color)};
        });
        const int bits = GifBitSize(static_cast<int>(list_.size()) + (hasTransparency_ ? 1 : 0));
        return {1 << bits, bits, false, table_.data()};
    }

private:
    std::vector<std::uint32_t> list_;  // the commonest first
    bool hasTransparency_ = true;
    std::unordered_map<std::uint32_t, int> indices_;
    std::array<GifColorType, kMostColors> table_{};
};

/// Turns a row of pixels into indices, and brings `shown` up to what they will show.
void encodeRow(Colors& colors, const std::uint32_t* wanted, std::uint32_t* shown,
               std::vector<GifPixelType>& indices) {
    std::uint32_t runColor = kNoColor;
    int index = 0;
    for (std::size_t x = 0; x < indices.size(); ++x) {
        // A run goes on through unchanged pixels of its colour, since runs compress well.
        if (wanted[x] != runColor) {
            const bool isKept = wanted[x] == shown[x] && colors.transparent() >= 0;
            index = isKept ? colors.transparent() : colors.nearestTo(wanted[x]);
            runColor = isKept ? kNoColor : wanted[x];
        }
        if (runColor != kNoColor) shown[x] = colors.at(index);
        indices[x] = static_cast<GifPixelType>(index);
    }
}

}  // namespace

void GifFile::Closer::operator()(GifFileType* gif) const { EGifCloseFile(gif, nullptr); }

void GifFile::open(Size size) {
    const auto write = [](GifFileType* gif, const GifByteType* bytes, int count) {
        static_cast<Draft*>(gif->UserData)->write({bytes, static_cast<std::size_t>(count)});
        return count;
    };
    gif_.reset(EGifOpen(&draft_, write, nullptr));
    if (!gif_) draft_.fail("there is too little memory");
    EGifSetGifVersion(gif_.get(), true);
    check(EGifPutScreenDesc(gif_.get(), size.width, size.height, 8, 0, nullptr));

    constexpr std::array<GifByteType, 3> kRepeatForEver = {1, 0, 0};
    check(EGifPutExtensionLeader(gif_.get(), APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(gif_.get(), 11, "NETSCAPE2.0"));
    check(EGifPutExtensionBlock(gif_.get(), 3, kRepeatForEver.data()));
    check(EGifPutExtensionTrailer(gif_.get()));

    shown_ = held_ = incoming_ = Picture(size);
    std::fill(shown_.pixels.begin(), shown_.pixels.end(), kNoColor);
}

void GifFile::add(const Picture& picture, Microseconds time) {
    const bool isFirst = isEmpty();
    if (isFirst) open(picture.size);

    if (picture.size != incoming_.size) incoming_ = Picture(incoming_.size);
    const Rect common = picture.bounds().intersection(incoming_.bounds());
    for (int y = 0; y < common.height; ++y) {
        std::copy_n(&picture.at(0, y), common.width, incoming_.row(y));
    }
    if (incoming_.pixels == held_.pixels) return;
    if (!isFirst && time >= (heldSince_ + 1) * kHundredth) writeHeld(time);
    std::swap(held_, incoming_);
}

void GifFile::finish(Microseconds end) {
    writeHeld(end);
    gif_.reset();
    draft_.commit();
}

// A pause too long for one frame takes several, and those after the first change nothing.
void GifFile::writeHeld(Microseconds until) {
    const Hundredths end = (until + kHundredth / 2) / kHundredth;
    do {
        const Hundredths delay =
            std::clamp(end - std::min(end, heldSince_), kLeastDelay, kMostDelay);
        writeChanges(static_cast<int>(delay));
        heldSince_ += delay;
    } while (heldSince_ + kLeastDelay <= end);
}

void GifFile::writeChanges(int delay) {
    const Rect box = changesBetween(shown_, held_);
    Colors colors(shown_, held_, box);

    const GraphicsControlBlock control = {DISPOSE_DO_NOT, false, delay, colors.transparent()};
    std::array<GifByteType, 4> bytes{};
    EGifGCBToExtension(&control, bytes.data());
    check(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, 4, bytes.data()));

    const ColorMapObject map = colors.map();
    check(EGifPutImageDesc(gif_.get(), box.x, box.y, box.width, box.height, false, &map));
    std::vector<GifPixelType> indices(box.width);
    for (int y = box.y; y < box.bottom(); ++y) {
        encodeRow(colors, held_.row(y) + box.x, shown_.row(y) + box.x, indices);
        check(EGifPutLine(gif_.get(), indices.data(), box.width));
    }
}

void GifFile::check(int result) const {
    draft_.check();
    if (result == GIF_ERROR) draft_.fail(GifErrorString(gif_->Error));
}

}  // namespace daub::host

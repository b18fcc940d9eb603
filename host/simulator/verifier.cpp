#include "simulator/verifier.h"

#include <array>
#include <cstdio>

#include "daub/render/snapshot.h"

namespace daub::host {
namespace {

std::string hexOf(Rgb565 color) {
    std::array<char, 16> text{};
    std::snprintf(text.data(), text.size(), "#%06X", static_cast<unsigned>(color.rgb888()));
    return text.data();
}

}  // namespace

Verifier::Verifier(const Glass& glass, const Viewport& viewport)
    : glass_(glass),
      screen_(viewport.logicalSize()),
      painting_(screen_),
      columns_(glass.size().width, kBorder),
      rows_(glass.size().height, kBorder),
      line_(glass.size().width) {
    const Rect area = viewport.area();
    for (int x = area.x; x < area.right(); ++x) columns_[x] = viewport.toLogical({x, area.y}).x;
    for (int y = area.y; y < area.bottom(); ++y) rows_[y] = viewport.toLogical({area.x, y}).y;
}

std::string Verifier::check(DrawFunction draw, const Palette& palette) {
    painting_.paint(draw);
    ColorTable colors;
    for (std::size_t entry = 0; entry < colors.size(); ++entry) {
        colors[entry] = glass_.asShown(palette.shown(static_cast<Color>(entry)));
    }

    const Size size = glass_.size();
    for (int y = 0; y < size.height; ++y) {
        glass_.read({0, y, size.width, 1}, line_.data());
        for (int x = 0; x < size.width; ++x) {
            const Point source = {columns_[x], rows_[y]};
            const Rgb565 expected = source.x == kBorder || source.y == kBorder
                                        ? Rgb565{}
                                        : colors[static_cast<std::size_t>(painting_.at(source))];
            if (line_[x] != expected) return describe(draw, {x, y}, expected);
        }
    }
    return {};
}

std::string Verifier::describe(DrawFunction draw, Point pixel, Rgb565 expected) const {
    const std::string text = "pixel (" + std::to_string(pixel.x) + ", " + std::to_string(pixel.y) +
                             ") is " + hexOf(line_[pixel.x]) + " on the panel, but " +
                             hexOf(expected) + " in a full repaint. ";
    const Point source = {columns_[pixel.x], rows_[pixel.y]};
    if (source.x == kBorder || source.y == kBorder) return text + "It lies in the border.";
    if (const char* const snapshot = findStaleSnapshot(draw, screen_, source)) {
        return text + "The snapshot '" + snapshot +
               "' is stale: invalidate it, or change its key, when its scenery changes.";
    }
    return text + "Check that `draw` changes nothing, and that no constant image was written to.";
}

}  // namespace daub::host

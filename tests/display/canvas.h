// A whole picture in palette indices, which a test paints, sends by hand and compares with glass.
#pragma once

#include <random>
#include <string>
#include <vector>

#include "daub/display/display.h"
#include "daub/display/rotation.h"
#include "panel/virtual_bus.h"

namespace daub::test {

inline constexpr std::array kRotations = {Rotation::None, Rotation::Quarter, Rotation::Half,
                                          Rotation::ThreeQuarters};

class Canvas {
public:
    explicit Canvas(Size size, unsigned seed = 1)
        : size_(size), random_(seed), quads_((size.width + 3) / 4 * size.height) {
        recolor();
        scribble(whole());
    }

    Rect whole() const { return {0, 0, size_.width, size_.height}; }
    Strip strip() { return {quads_.data(), 0, 0, size_.height}; }
    Rgb565 colorAt(int x, int y) { return colors[strip().at(x, y)]; }
    int below(int limit) { return static_cast<int>(random_() % static_cast<unsigned>(limit)); }

    void recolor() {
        for (Rgb565& color : colors) color = Rgb565(static_cast<std::uint16_t>(random_()));
    }
    void scribble(const Rect& area) {
        for (int y = area.y; y < area.bottom(); ++y) {
            for (int x = area.x; x < area.right(); ++x) {
                strip().at(x, y) = static_cast<std::uint8_t>(random_());
            }
        }
    }

    /// One frame that changes these areas and sends them.
    Delivery send(Display& display, const std::vector<Rect>& areas) {
        display.begin();
        display.setColors(colors);
        for (const Rect& area : areas) {
            scribble(area);
            display.write(strip(), area);
        }
        return display.end();
    }

    /// One frame that sends the picture as it is.
    Delivery repaint(Display& display) {
        display.begin();
        display.setColors(colors);
        if (display.info().scrollAxis != ScrollAxis::None) display.scroll({});
        display.write(strip(), whole());
        return display.end();
    }

    /// Areas of all sizes, many of which share an edge or an axis with the one before.
    std::vector<Rect> randomAreas() {
        std::vector<Rect> areas;
        Rect last{0, 0, 1, 1};
        for (int count = 1 + below(6); count > 0; --count) {
            Rect area{below(size_.width), below(size_.height), 1 + below(size_.width),
                      1 + below(9)};
            if (below(2) == 0) area.width = 1 + below(6);
            if (below(2) == 0) area = {last.x, area.y, last.width, area.height};
            if (below(2) == 0) area.y = below(3) == 0 ? last.y : last.bottom();
            area = area.intersection(whole());
            if (!area.isEmpty()) areas.push_back(last = area);
        }
        return areas;
    }

    /// Empty if the glass shows this picture, scrolled by `ring`, with black all round it.
    std::string differenceFrom(const host::VirtualBus& panel, ScrollAxis axis = ScrollAxis::None,
                               const ScrollRing& ring = {}) {
        if (!panel.fault().empty()) return panel.fault();
        const Size glass = panel.size();
        std::vector<Rgb565> shown(glass.width * glass.height);
        panel.read({0, 0, glass.width, glass.height}, shown.data());
        ColorTable looks = colors;
        for (Rgb565& color : looks) color = panel.asShown(color);
        const auto source = [&](int u, ScrollAxis along) {
            if (along != axis || u < ring.first || u >= ring.first + ring.count) return u;
            return ring.first + (u - ring.first + ring.offset) % ring.count;
        };
        const Strip pixels = strip();
        for (int y = 0; y < glass.height; ++y) {
            for (int x = 0; x < glass.width; ++x) {
                Rgb565 wanted;
                if (x < size_.width && y < size_.height) {
                    wanted = looks[pixels.at(source(x, ScrollAxis::X), source(y, ScrollAxis::Y))];
                }
                if (shown[y * glass.width + x] == wanted) continue;
                return "wrong pixel at " + std::to_string(x) + "," + std::to_string(y);
            }
        }
        return "";
    }

    ColorTable colors;

private:
    Size size_;
    std::minstd_rand random_;
    std::vector<std::uint32_t> quads_;
};

}  // namespace daub::test

// A colouring page. It is a surface, which keeps what is drawn on it and knows which of its pixels
// changed, so a stroke sends a few pixels however much has been painted.
//
// Drag to paint. Tap a paint, a brush, or the last tool for a fresh page.
#include <daub.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "assets.h"

using daub::Point;
using daub::Rect;

namespace {

constexpr Rect kPage = {0, 0, 120, 96};
constexpr Rect kTray = {0, 96, 120, 24};
constexpr int kPaints = 12;
constexpr std::array kBrushRadii = {0, 2, 4};
constexpr int kFreshPage = 3;  // the tool after the brushes

// page.png keeps the order of its palette, in bank 1.
constexpr daub::Color colorOf(int paint) { return daub::bankColor(1, 1 + paint); }
constexpr Rect potOf(int paint) { return {10 * paint, kTray.y, 10, 11}; }
constexpr Rect buttonOf(int tool) { return {22 + 20 * tool, kTray.y + 11, 16, 13}; }

class Paint : public daub::Scene {
    daub::SurfaceOf<kPage.width, kPage.height> page_;
    int paint_ = 2;
    int brush_ = 1;
    bool isPainting_ = false;

    void enter(daub::Tick& tick) override {
        tick.palette.set(assets::palette);
        takeFreshPage();
    }

    void takeFreshPage() {
        page_.draw([](daub::Renderer& r) { r.drawSprite(assets::page, 0, 0); });
    }

    void update(daub::Tick& tick) override {
        const Point pointer = tick.input.pointer();
        if (tick.input.pressed(daub::Button::Pointer)) {
            isPainting_ = kPage.contains(pointer);
            if (isPainting_) stroke(pointer, {});
            tap(pointer);
        } else if (tick.input.held(daub::Button::Pointer) && isPainting_) {
            stroke(pointer, tick.input.pointerMotion());
        }
        tick.sleep();
    }

    void tap(Point point) {
        for (int paint = 0; paint < kPaints; ++paint) {
            if (potOf(paint).contains(point)) paint_ = paint;
        }
        for (int brush = 0; brush < kFreshPage; ++brush) {
            if (buttonOf(brush).contains(point)) brush_ = brush;
        }
        if (buttonOf(kFreshPage).contains(point)) takeFreshPage();
    }

    // A dab for each pixel of the way, so that a quick stroke has no gaps.
    void stroke(Point end, Point motion) {
        const int dabs = std::max({std::abs(motion.x), std::abs(motion.y), 1});
        page_.draw([&](daub::Renderer& r) {
            for (int i = 0; i < dabs; ++i) {
                r.fillCircle(end - motion * i / dabs, kBrushRadii[brush_], colorOf(paint_));
            }
        });
    }

    void draw(daub::Renderer& r) const override {
        r.drawSprite(page_.image(), kPage.origin());

        r.fillRect(kTray, daub::Color::DarkGray);
        r.drawRect(potOf(paint_), daub::Color::White);
        for (int paint = 0; paint < kPaints; ++paint) {
            r.fillRect(potOf(paint).grown(paint == paint_ ? -1 : -2), colorOf(paint));
        }
        r.fillRect(buttonOf(brush_), colorOf(0));
        for (int tool = 0; tool <= kFreshPage; ++tool) {
            r.drawSprite(assets::tools[tool], buttonOf(tool).origin() + Point{2, 1});
        }
    }
};

}  // namespace

daub::Game daub::makeGame() {
    static Paint paint;
    return Game(paint).named("Paint").sized(120, 120).scaled(Scaling::Whole);
}

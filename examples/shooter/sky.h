// The backdrop: a nebula that stands still and so costs nothing, a planet that creeps past, and
// stars at three depths, which stretch into streaks in a warp.
#pragma once

#include "sectors.h"

namespace starling {

class Sky {
public:
    void show(const Sector& sector, int planetY) {
        sector_ = &sector;
        planetY_ = planetY;
    }

    void update(bool isWarping) {
        warp_ = std::clamp(warp_ + (isWarping ? 1 : -1), 0, kFullWarp);
        flown_ = (flown_ + 4 + warp_) % (kLap * kSlowness);
    }
    void movePlanet() { planetY_ = std::min<Fixed>(planetY_ + 0.0625_fx, 400); }

    void draw(Renderer& r) const {
        r.drawSprite(sector_->sky, 0, 0);
        drawStars(r, 1, 22, Color::DarkGray);
        drawAt(r, sector_->planet, {sector_->planetX, planetY_});
        drawStars(r, 2, 18, Color::Blue);
        drawStars(r, 4, 10, Color::Gray);
    }

private:
    static constexpr int kFullWarp = 60;
    static constexpr int kLap = 300;  // the screen, and room for a streak
    static constexpr int kSlowness = 12;

    // The same seed scatters them alike in every frame, so no star needs to be stored.
    void drawStars(Renderer& r, int nearness, int count, Color color) const {
        Random scatter(nearness);
        const int length = 1 + nearness * (2 + warp_) / 6;
        for (int i = 0; i < count; ++i) {
            const Point start = scatter.pointIn({0, 0, kScreen.width, kLap});
            const int y = (start.y + flown_ * nearness / kSlowness) % kLap;
            r.fillRect(start.x, y - length, 1, length, color);
        }
    }

    const Sector* sector_ = kSectors.data();
    Fixed planetY_;
    int flown_ = 0;
    int warp_ = 0;
};

}  // namespace starling

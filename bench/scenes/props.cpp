#include "scenes/props.h"

#include "daub/base/fixed.h"

namespace daub::bench {

int noise(int x, int y, int salt) {
    const auto seed = static_cast<std::uint32_t>(x + (y << 11) + (salt << 22));
    return static_cast<int>(Random(seed).next() & 255);
}

Point polar(int radius, int degrees) {
    return {radius * cosine(degrees).raw() / Fixed::kOne,
            radius * sine(degrees).raw() / Fixed::kOne};
}

Art blobs(Size size, int frames) {
    return {size, frames, [size](int frame, int x, int y) {
                const int across = (2 * x + 1 - size.width) * 64 / size.width;
                const int down = (2 * y + 1 - size.height) * 64 / size.height;
                const int distance = across * across + down * down;
                if (distance > 3000) return distance > 4096 ? 0 : 1;
                return noise(x, y, frame) < 64 ? 7 : 8 + frame % 8;
            }};
}

Art groundTiles(int side) {
    return {{side, side}, 8, [](int frame, int x, int y) {
                if (frame + 1 >= kWater) return y % 4 == 2 && (x + 2 * frame) % 8 < 3 ? 13 : 12;
                if (noise(x, y, frame) < 24) return 11;
                return frame < 3 ? 3 : 4;
            }};
}

std::vector<std::uint8_t> groundCells(int side) {
    constexpr int kPeriod = 30;
    std::vector<std::uint8_t> cells(static_cast<std::size_t>(side * side));
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            std::uint8_t& cell = cells[row * side + column];
            if (row >= kPeriod || column >= kPeriod) {
                cell = cells[row % kPeriod * side + column % kPeriod];
            } else {
                const bool isPond = row % 10 >= 6 && column % 15 >= 10;
                cell = static_cast<std::uint8_t>(isPond ? kWater : 1 + noise(column, row) % 4);
            }
        }
    }
    return cells;
}

Movers::Movers(int count, const Rect& area, std::uint32_t seed) : area_(area) {
    Random random(seed);
    const auto speed = [&] {
        const int pixels = random.between(1, 2);
        return random.chance(1, 2) ? pixels : -pixels;
    };
    for (int i = 0; i < count; ++i) movers_.push_back({random.pointIn(area), {speed(), speed()}});
}

void Movers::step() {
    for (auto& [at, speed] : movers_) {
        if (!area_.contains(Point{at.x + speed.x, at.y})) speed.x = -speed.x;
        if (!area_.contains(Point{at.x, at.y + speed.y})) speed.y = -speed.y;
        at = at + speed;
    }
}

}  // namespace daub::bench

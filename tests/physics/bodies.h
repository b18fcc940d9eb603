// What the tests of fixed point and of physics share.
#pragma once

#include <gtest/gtest.h>

#include <cmath>

#include "daub/graphics/text_art.h"
#include "daub/graphics/tile_grid.h"
#include "physics/crowd.h"

namespace daub {

inline void PrintTo(Fixed number, std::ostream* out) { *out << number.raw() / 65536.0; }
inline void PrintTo(Vec2 v, std::ostream* out) {
    *out << v.x.raw() / 65536.0 << ", " << v.y.raw() / 65536.0;
}

namespace test {

inline constexpr Vec2 kGravity = {0, 0.25_fx};
inline constexpr double kDegree = 3.14159265358979323846 / 180;

inline double real(Fixed number) { return number.raw() / 65536.0; }
inline Fixed anyUpTo(Random& random, Fixed most) {
    return Fixed::fromRaw(random.between(-most.raw(), most.raw()));
}

inline Body shaped(BodyKind kind, bool isRound, Point center, int half) {
    return isRound ? Body(kind, Circle{center, half})
                   : Body(kind, Rect{center.x, center.y, 0, 0}.grown(half));
}

// How far two bodies are inside one another, worked out in floating point.
inline double overlapOf(const Body& a, const Body& b) {
    const auto radius = [](const Body& body) {
        return body.isRound() ? body.rect().width / 2.0 : 0;
    };
    const double round = radius(a) + radius(b);
    const Vec2 offset = a.position() - b.position();
    const double x = std::abs(real(offset.x)) - (a.rect().width + b.rect().width) / 2.0 + round;
    const double y = std::abs(real(offset.y)) - (a.rect().height + b.rect().height) / 2.0 + round;
    return round - (x > 0 && y > 0 ? std::hypot(x, y) : std::max(x, y));
}

inline double worstOverlap(const PhysicsWorld& world) {
    double worst = 0;
    world.forEach([&](const Body& a) {
        world.forEach([&](const Body& b) {
            if (&a < &b && b.kind() != BodyKind::Static) worst = std::max(worst, overlapOf(a, b));
        });
    });
    return worst;
}

inline void run(PhysicsWorld& world, int steps) {
    while (steps-- > 0) world.step();
}

inline constexpr char kTileArt[] =
    "1111111111111111\n1111111111111111\n1111111111111111\n1111111111111111\n"
    "1111111111111111\n1111111111111111\n1111111111111111\n1111111111111111";
inline constexpr std::array<std::uint8_t, 2> kFlags = {1, 2};
inline constexpr TileSet kTiles = {sheetFromText<kTileArt, 8, 8>, {}, constant<kFlags>};

/// A room of 8-pixel tiles, whose inside runs from 8 to 312 and from 8 to 152.
struct Room {
    explicit Room(Vec2 gravity = kGravity) : world(gravity) {
        for (int row = 0; row < 20; ++row) {
            for (int column = 0; column < 40; ++column) {
                if (row % 19 == 0 || column % 39 == 0) tiles.set(column, row, 1);
            }
        }
        EXPECT_TRUE(world.setTiles(tiles));
    }

    TileGridOf<40, 20> tiles{kTiles};
    PhysicsWorldOf<16> world;
};

}  // namespace test
}  // namespace daub

// The kinds of enemy, and their guns.
#pragma once

#include "paths.h"

namespace starling {

/// Fires a fan of bullets now and then, during a part of each cycle of its owner's life.
struct Gun {
    static constexpr int kCycle = 8 * kSecond;
    static constexpr int kAtShip = 0;

    const Sheet* look;
    int every;
    int count;
    int degreesApart;
    Fixed speed;
    int spin = kAtShip;  ///< or the degrees that it turns between shots
    Point mount = {};    ///< off the middle, it has a twin on the other side
    int from = 0;
    int until = kCycle;
    bool isLastResort = false;  ///< silent until its owner is half dead
};

struct Species {
    const Sheet* look;  ///< a loop, and then a bright frame for when it is hit
    Size body;
    int health;
    int score;
    int gems;
    Span<const Gun> guns = {};
};

// clang-format off
inline constexpr Gun kMothGuns[] = {{&assets::pellet, 90, 1, 0, 1.4_fx}};
inline constexpr Gun kSpinnerGuns[] = {{&assets::plasma, 80, 8, 45, 0.9_fx, 22}};
inline constexpr Gun kGunshipGuns[] = {{&assets::pellet, 70, 3, 20, 1.3_fx, Gun::kAtShip, {0, 14}}};

inline constexpr Gun kCrabGuns[] = {
    // look        every count apart speed   spin          mount    from until last resort
    {&assets::pellet, 44,  2,  26, 1.4_fx, Gun::kAtShip, {31, 22},   0, 240},
    {&assets::plasma, 56, 12,  30, 1.0_fx, 15,           {0, 4},   260, 460},
    {&assets::pellet, 60,  1,   0, 1.9_fx, Gun::kAtShip, {0, 4},     0, 480, true},
};
inline constexpr Gun kQueenGuns[] = {
    {&assets::plasma, 10,  3, 120, 1.0_fx, 17,           {0, 2},     0, 220},
    {&assets::pellet, 48,  5,  19, 1.3_fx, Gun::kAtShip, {0, 24},  260, 460},
    {&assets::pellet, 80,  1,   0, 1.5_fx, Gun::kAtShip, {42, 0},    0, 480, true},
};
inline constexpr Gun kCoreGuns[] = {
    {&assets::pellet, 12,  1,   0, 1.8_fx, Gun::kAtShip, {42, 28},   0,  90},
    {&assets::plasma, 40, 14,  26, 1.0_fx, 13,           {0, 0},   120, 270},
    {&assets::plasma, 16,  3, 120, 0.9_fx, 19,           {42, 2},  300, 450},
    {&assets::pellet, 96,  3,  14, 1.4_fx, Gun::kAtShip, {0, 0},     0, 480, true},
};

//                                   look             body    health  score gems
inline constexpr Species kDrone   = {&assets::drone,   {18, 14},    2,    50,  0};
inline constexpr Species kDart    = {&assets::dart,    {14, 18},    3,    80,  0};
inline constexpr Species kRock    = {&assets::rock,    {22, 22},   12,    60,  2};
inline constexpr Species kMoth    = {&assets::moth,    {22, 16},    7,   150,  1, kMothGuns};
inline constexpr Species kSpinner = {&assets::spinner, {22, 22},   34,   400,  3, kSpinnerGuns};
inline constexpr Species kGunship = {&assets::gunship, {36, 26},   60,   800,  4, kGunshipGuns};
inline constexpr Species kCrab    = {&assets::crab,    {72, 36},  460,  5000, 12, kCrabGuns};
inline constexpr Species kQueen   = {&assets::queen,   {84, 36},  760, 10000, 12, kQueenGuns};
inline constexpr Species kCore    = {&assets::core,    {98, 46}, 1000, 20000, 12, kCoreGuns};
// clang-format on

enum class Prize : std::uint8_t { None, Gem, Power, Guard, Nova, Life };

struct Enemy {
    const Species* species;
    Path path;
    int lane;
    bool isMirrored = false;
    Prize prize = Prize::None;

    int health = species->health;
    int age = 0;
    int hitAt = -kSecond;
    bool hasFeltNova = false;
    Vec2 place = {};

    void fly() {
        place = path(age++, lane);
        if (isMirrored) place.x = kScreen.width - place.x;
    }

    /// A blink is allowed to end, so that steady fire does not leave it bright.
    void hurt(int damage) {
        health -= damage;
        if (age - hitAt > 8) hitAt = age;
    }

    Rect body() const {
        const Point corner = place.rounded() - species->body.center();
        return {corner.x, corner.y, species->body.width, species->body.height};
    }
    bool hasLeft() const { return age > kSecond && !kScreen.grown(16).intersects(body()); }

    void draw(Renderer& r) const {
        const Sheet& look = *species->look;
        const int bright = look.count() - 1;
        drawAt(r, look[age - hitAt < 2 ? bright : age / 6 % bright], place);
    }
};

}  // namespace starling

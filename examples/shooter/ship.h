// The player's ship. It follows the D-pad, or moves as a finger moves anywhere on the screen, so
// that the finger need not hide it.
#pragma once

#include "common.h"

namespace starling {

struct Ship {
    static constexpr int kMostPower = 4;
    static constexpr int kMostSpares = 5;
    static constexpr int kStepsAway = 80;  ///< after a crash
    static constexpr Rect kRoom = {10, 28, 220, 200};
    static constexpr Vec2 kStart = {120, 200};

    Vec2 place = kStart;
    Vec2 goal = kStart;
    int lean = 0;  ///< -8 to 8
    int age = 0;

    int lives = 3;
    int novas = 2;
    int power = 1;
    bool hasGuard = false;
    int awayFor = 0;
    int safeFor = 0;

    bool isFlying() const { return lives > 0 && awayFor == 0; }

    void update(const Input& input) {
        ++age;
        if (awayFor > 0) {
            --awayFor;
            return;
        }
        if (safeFor > 0) --safeFor;

        const Point way = input.direction();
        goal += Vec2::of(way) * (way.x != 0 && way.y != 0 ? 1.5_fx : 2);
        if (input.held(Button::Pointer) && !input.pressed(Button::Pointer)) {
            goal += Vec2::of(input.pointerMotion());
        }
        goal = {std::clamp<Fixed>(goal.x, kRoom.x, kRoom.right()),
                std::clamp<Fixed>(goal.y, kRoom.y, kRoom.bottom())};

        const Vec2 move = {std::clamp<Fixed>(goal.x - place.x, -5, 5),
                           std::clamp<Fixed>(goal.y - place.y, -5, 5)};
        place += move;
        lean += std::clamp(move.x.sign() * 8 - lean, -1, 1);
    }

    void crash() {
        --lives;
        power = std::max(power - 1, 1);
        novas = std::max(novas, 2);
        awayFor = kStepsAway;
        safeFor = 2 * kSecond;
        comeIn();
    }

    void comeIn() {
        goal = kStart;
        place = {kStart.x, kScreen.bottom() + 20};
    }

    /// In place of `update`: off the top of the screen, faster and faster.
    void blastOff(int clock) {
        ++age;
        lean = safeFor = 0;
        place.y -= 0.07_fx * clock;
    }

    void draw(Renderer& r) const {
        if (!isFlying()) return;
        r.scoped([&] {
            if (safeFor / 4 % 2 == 1) r.setOpacity(Renderer::kOpaque / 2);
            drawAt(r, looped(assets::flame, age, 2), place + Vec2{0, 17});
            drawAt(r, assets::ship[2 + lean / 4], place);
        });
        if (hasGuard) drawAt(r, looped(assets::shield, age, 4), place);
    }
};

}  // namespace starling

// How the hero moves, and so how the game feels. Speeds are in pixels a step, and times in steps.
#pragma once

#include "clips.h"
#include "music.h"
#include "sparks.h"

namespace russet {

class Hero {
public:
    static constexpr Size kSize = {10, 18};

    Hero(PhysicsWorld& world, Particles& dust, Point feet)
        : body_(*world.add(
              Body(BodyKind::Kinematic, standingAt(feet, kSize)).inLayers(kCreatures, kTerrain))),
          dust_(dust) {}

    Body& body() { return body_; }
    Rect box() const { return body_.rect(); }
    Point feet() const { return feetOf(box()); }
    bool canBeHurt() const { return safeFor_ == 0; }

    /// Obeys the buttons, before a step of the world. `floor` has the flags of the tiles underfoot.
    void steer(Tick& tick, int floor) {
        for (int* steps : {&mayJumpFor_, &wantsJumpFor_, &stunnedFor_, &safeFor_, &crouchedFor_}) {
            if (*steps > 0) --*steps;
        }
        const bool stands = body_.isOnFloor() && body_.velocity().y >= 0;
        if (stands && fall_ > kHardLanding) {
            crouchedFor_ = 6;
            dust_.burst(tick, sparks::kDust, feet(), 5);
        }
        if (stunnedFor_ == 0) run(tick, stands, (floor & assets::flag::slippery) != 0);

        if (stands) mayJumpFor_ = kCoyoteTime;
        if (tick.input.pressed(Button::A)) wantsJumpFor_ = kJumpBuffer;
        if (stands && (floor & assets::flag::springy) != 0) {
            leap(kSpring, false);
            audio.play(music::kSpring);
        } else if (mayJumpFor_ > 0 && wantsJumpFor_ > 0) {
            leap(kJump, true);
            audio.play(music::kJump);
            dust_.burst(tick, sparks::kDust, feet(), 3);
        }

        // Falling is quicker than rising, and letting go of A cuts a jump short.
        fall_ = body_.velocity().y;
        if (fall_ > 0) fall_ = std::min(fall_ + kExtraFall, kFastestFall);
        if (fall_ < 0 && canCutJump_ && !tick.input.held(Button::A)) fall_ += kJumpCut;
        body_.setVelocityY(fall_);
    }

    void bounce() { leap(kJump, true); }

    /// Knocks it away from a point, and keeps it safe for a while.
    void hurt(Point from) {
        facing_ = from.x < feet().x ? -1 : 1;
        body_.setVelocityX(-facing_);
        leap(4, false);
        stunnedFor_ = 18;
        safeFor_ = 100;
        audio.play(music::kHurt);
    }

    void restart(PhysicsWorld& world, Point feet) {
        world.moveTo(&body_, Vec2::of(standingAt(feet, kSize).center()));
        body_.setVelocity({});
        facing_ = 1;
        fall_ = 0;
        stunnedFor_ = 0;
        safeFor_ = 60;
    }

    /// These two are for when it is steered no more.
    void cheer() {
        body_.setVelocityX(0);
        isCheering_ = true;
        safeFor_ = 0;
    }
    void faint() {
        body_.setVelocityX(0);
        stunnedFor_ = 1;
        safeFor_ = 0;
    }

    void draw(Renderer& r) const {
        const bool isBlinking = stunnedFor_ == 0 && safeFor_ % 8 >= 5;
        if (!isBlinking) drawStanding(r, pose(r.time()), feet(), facing_);
    }

private:
    static constexpr Fixed kTopSpeed = 2;
    static constexpr Fixed kJump = 6.1_fx;    // clears three tiles, and not four
    static constexpr Fixed kSpring = 8.6_fx;  // seven tiles
    static constexpr Fixed kJumpCut = 0.45_fx;
    static constexpr Fixed kExtraFall = 0.08_fx;
    static constexpr Fixed kFastestFall = 6;
    static constexpr Fixed kHardLanding = 3;
    static constexpr int kCoyoteTime = 7;  // a jump still works just after running off an edge
    static constexpr int kJumpBuffer = 7;  // and one asked for just before landing is kept

    void run(Tick& tick, bool stands, bool isOnIce) {
        const int way = tick.input.axisX();
        const Fixed speed = body_.velocity().x;
        const Fixed grip = !stands ? 0.14_fx : isOnIce ? 0.05_fx : 0.2_fx;
        body_.setVelocityX(speed + std::clamp(kTopSpeed * way - speed, -grip, grip));
        if (way != 0) facing_ = way;
        if (stands && speed * way < 0) dust_.stream(tick, sparks::kDust, feet(), 30);
    }

    void leap(Fixed speed, bool canBeCut) {
        body_.setVelocityY(-speed);
        canCutJump_ = canBeCut;
        mayJumpFor_ = wantsJumpFor_ = 0;
    }

    Image pose(std::uint32_t time) const {
        enum Frame { Rising = 10, Falling, Crouching, Stunned };
        if (stunnedFor_ > 0) return assets::hero[Stunned];
        if (!body_.isOnFloor()) return assets::hero[body_.velocity().y < 0 ? Rising : Falling];
        if (isCheering_) return kHeroCheer.at(time);
        if (crouchedFor_ > 0) return assets::hero[Crouching];
        return (body_.velocity().x == 0 ? kHeroIdle : kHeroRun).at(time);
    }

    Body& body_;
    Particles& dust_;
    Fixed fall_;  // before the last step, which a floor may have ended
    int facing_ = 1;
    int mayJumpFor_ = 0;
    int wantsJumpFor_ = 0;
    int stunnedFor_ = 0;
    int safeFor_ = 0;
    int crouchedFor_ = 0;
    bool canCutJump_ = false;
    bool isCheering_ = false;
};

}  // namespace russet

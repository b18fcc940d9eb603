// The enemies. A new kind is a row of art/sprites/enemies.png and a row of `kSpecies`.
#pragma once

#include "assets.h"
#include "game.h"
#include "lift.h"

namespace russet {

enum class Gait {
    Walks,  ///< and turns at a wall or an edge
    Hops,   ///< likewise
    Flies,  ///< along the line that it is drawn as in Tiled
};

struct Species {
    std::string_view type;  ///< its class in Tiled
    Gait gait;
    Fixed speed;
    bool canBeStomped;
    Clip clip;
};

inline constexpr Species kSpecies[] = {
    {"beetle", Gait::Walks, 0.5_fx, true, {assets::enemies, 0, 4, 130}},
    {"burr", Gait::Walks, 0.75_fx, false, {assets::enemies, 4, 4, 90}},
    {"slime", Gait::Hops, 1, true, {assets::enemies, 8, 3, 150, Playback::PingPong}},
    {"bee", Gait::Flies, 0, true, {assets::enemies, 12, 4, 50}},
    {"bat", Gait::Flies, 0, true, {assets::enemies, 16, 4, 90}},
    {"flame", Gait::Flies, 0, false, {assets::enemies, 20, 4, 90}},
};

class Enemy {
public:
    Enemy(PhysicsWorld& world, const Species& species, const MapObject& object)
        : species_(species),
          route_(object),
          body_(world.add(bodyFor(object))),
          box_(body_->rect()) {}

    bool isAlive() const { return body_ != nullptr; }
    bool isGone() const { return !isAlive() && age_ > 90; }
    bool canBeStomped() const { return species_.canBeStomped; }
    Rect box() const { return isAlive() ? body_->rect() : box_; }

    void update(const TileMap& ground, Point hero, int step) {
        if (!isAlive()) {
            box_ = box_.moved({0, ++age_ / 4 - 3});
        } else if (species_.gait == Gait::Flies) {
            route_.steer(*body_, step);
            facing_ = hero.x < box().center().x ? -1 : 1;
        } else if (age_ > 0 || std::abs(hero.x - box().x) < kWakingDistance) {
            ++age_;
            if (body_->isOnFloor()) patrol(ground);
        }
    }

    /// It flips over and falls off the screen.
    void defeat(PhysicsWorld& world) {
        box_ = box();
        world.remove(std::exchange(body_, nullptr));
        age_ = 0;
    }

    void draw(Renderer& r) const {
        const Image image = species_.clip.at(r.time());
        if (!isAlive()) {
            r.drawSprite(image, centeredOn(box_.center(), image.size()).origin(), Flip::Y);
        } else if (species_.gait == Gait::Hops && !body_->isOnFloor()) {
            drawStanding(r, assets::enemies[species_.clip.frameAt(0) + kLeapingFrame],
                         feetOf(box()), facing_);
        } else {
            drawStanding(r, image, feetOf(box()), facing_);
        }
    }

private:
    static constexpr Size kSize = {12, 14};
    static constexpr int kWakingDistance = 280;
    static constexpr int kHopEvery = 80;  // steps
    static constexpr int kHopLength = 30;
    static constexpr int kLeapingFrame = 3;  // of its row

    Body bodyFor(const MapObject& object) const {
        if (species_.gait == Gait::Flies) {
            return Body(BodyKind::Sensor, centeredOn(route_.start(), kSize)).inLayers(0, 0);
        }
        return Body(BodyKind::Kinematic, standingAt(feetOf(object.bounds), kSize))
            .inLayers(kCreatures, kTerrain);
    }

    void patrol(const TileMap& ground) {
        const bool hops = species_.gait == Gait::Hops;
        if (hops && age_ % kHopEvery != 0) return body_->setVelocityX(0);

        const Point ahead = feetOf(box()) + Point{facing_ * (hops ? kHopLength : 8), 0};
        const bool hasFloor =
            ground.flagsUnder(ahead) & (assets::flag::solid | assets::flag::oneWay);
        const bool isBlocked =
            ground.flagsUnder(ahead - Point{0, 1}) & (assets::flag::solid | assets::flag::sharp);
        if (!hasFloor || isBlocked) facing_ = -facing_;
        body_->setVelocity({species_.speed * facing_, hops ? -4.2_fx : 0});
    }

    const Species& species_;
    Route route_;
    Body* body_;  // null once it is defeated
    Rect box_;    // from then on
    int facing_ = -1;
    int age_ = 0;  // in steps, since it woke or was defeated
};

}  // namespace russet

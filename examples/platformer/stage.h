// One level as it is played: its map, all that moves in it, and what happens when they meet.
//
// A map has a tile layer `ground`, whose tiles' properties and classes say what they do, a tile
// layer `liquid`, and an object layer `things`. Any other layer is just drawn.
#pragma once

#include "clips.h"
#include "enemy.h"
#include "hero.h"
#include "hud.h"
#include "lift.h"

namespace russet {

/// The parts that every map has. A map that lacks one does not compile.
struct Course {
    template <class Map>
    constexpr Course(const Map& level, const Song& song)
        : map(level),
          ground(level.ground),
          liquid(level.liquid),
          things(level.things),
          start(level.start.position),
          goal(level.goal.position),
          tune(song) {}

    const Level& map;
    const Layer& ground;
    const Layer& liquid;
    const Layer& things;
    Point start;
    Point goal;
    const Song& tune;
};

class Stage {
public:
    enum class State { Playing, Fallen, Beaten, Cleared };

    Stage(Tick& tick, const Course& course) : course_(course) {
        const Rect bounds = course.map.bounds;
        world_.setTiles(ground_);
        for (const int x : {bounds.x - 16, bounds.right()}) {
            world_.add(Body(BodyKind::Static, Rect{x, bounds.y - 240, 16, bounds.height + 480}));
        }
        // A pool that is full says so in the log.
        course.map.forEach("lift", [&](const MapObject& at) { (void)lifts_.acquire(world_, at); });
        for (const Species& species : kSpecies) {
            course.map.forEach(species.type, [&](const MapObject& at) {
                (void)enemies_.acquire(world_, species, at);
            });
        }
        for (int row = 0; row < course.ground.cells.rows(); ++row) {
            for (int column = 0; column < course.ground.cells.columns(); ++column) {
                if (course.ground.flagsAt(column, row) & assets::flag::gem) ++gemsInAll_;
            }
        }

        camera_.setBounds(bounds);
        camera_.setDeadZone({32, 96});
        camera_.setLookAhead({64, 0});
        camera_.setSmoothing(8);
        camera_.jumpTo(tick, hero_.feet());
    }

    State state() const { return state_; }
    int seconds() const { return step_ / 60; }
    Point heroOnScreen() const { return camera_.toScreen(hero_.box().center()); }

    void update(Tick& tick) {
        ++step_;
        const Point feetBefore = hero_.feet();
        if (state_ == State::Playing) hero_.steer(tick, flagsAcross(feetBefore));
        for (Lift& lift : lifts_) lift.update(step_);
        for (Enemy& enemy : enemies_) {
            enemy.update(ground_, feetBefore, step_);
            if (enemy.isGone()) enemies_.release(enemy);
        }
        world_.step();

        if (state_ == State::Playing) {
            collect(tick);
            meetEnemies(tick, feetBefore);
            if (flagsAcross(hero_.feet() - Point{0, 10}) & assets::flag::sharp)
                hurt(tick, feetBefore);
        }
        if (state_ == State::Playing) checkPlace(tick);
        camera_.follow(tick, hero_.feet());
        particles_.update(tick);
        makeWeather(tick);
    }

    /// After a fall.
    void resumeAtCheckpoint(Tick& tick) {
        state_ = State::Playing;
        hero_.restart(world_, checkpoint_);
        camera_.jumpTo(tick, checkpoint_);
    }

    void draw(Renderer& r) const {
        r.scoped([&] {
            r.setTime(static_cast<std::uint32_t>(step_) * 50 / 3);  // so a pause stops animations
            r.setCamera(camera_.position());
            for (const Layer& layer : course_.map.layers) {
                if (&layer == &course_.things) {
                    drawThings(r);
                } else if (&layer == &course_.ground) {
                    layer.draw(r, ground_);
                } else if (layer.isVisible) {
                    layer.draw(r);
                }
            }
            particles_.draw(r);
            if (const int age = step_ - award_.step; age < 40) {
                drawLabel(r, Text<>(award_.points), award_.place - Point{0, 16 + age / 2});
            }
        });
        drawStatus(r, gems_, gemsInAll_);
    }

private:
    static constexpr int kMostItems = 256;
    static constexpr int kMostEnemies = 32;
    static constexpr int kMostLifts = 12;

    /// Points that float up from where they were won.
    struct Award {
        int points = 0;
        Point place;
        int step = -1000;
    };

    /// Of the tiles at either side of the hero, level with a point.
    int flagsAcross(Point middle) const {
        constexpr int kHalf = Hero::kSize.width / 2;
        return ground_.map().flagsUnder(middle - Point{kHalf, 0}) |
               ground_.map().flagsUnder(middle + Point{kHalf - 1, 0});
    }

    void award(int points, Point place) {
        progress.score += points;
        award_ = {points, place, step_};
    }

    void collect(Tick& tick) {
        const Body& body = hero_.body();
        if (body.isOnCeiling() && body.struckCell()) take(tick, *body.struckCell());

        const Rect reach = hero_.box().grown(1);
        for (const int y : {reach.y, reach.center().y, reach.bottom() - 2}) {
            for (const int x : {reach.x, reach.right() - 1}) {
                const auto cell = course_.ground.pick({x, y});
                const bool isSolid = ground_.map().flagsUnder({x, y}) & assets::flag::solid;
                if (cell && !isSolid) take(tick, *cell);
            }
        }
    }

    /// A crate is a coin that is solid, and is taken by a blow from below.
    void take(Tick& tick, Point cell) {
        namespace flag = assets::flag;
        const int flags = ground_.map().flagsAt(cell.x, cell.y);
        if ((flags & (flag::coin | flag::gem | flag::heart)) == 0) return;
        if (!ground_.hide(cell.x, cell.y))
            return logError("the map has over ", kMostItems, " items");

        const Point place = course_.ground.cellRect(cell).center();
        if (flags & flag::solid) {
            particles_.burst(tick, sparks::kSplinters, place, 8);
            audio.play(sounds::kHit);
            award(50, place);
        }
        if (flags & flag::coin) {
            ++progress.coins;
            progress.score += 10;
        } else if (flags & flag::gem) {
            ++gems_;
            ++progress.gems;
            award(500, place);
        } else {
            progress.hearts = std::min(progress.hearts + 1, Progress::kMostHearts);
        }
        particles_.burst(tick, sparks::kGlitter, place, flags & flag::coin ? 5 : 14);
        audio.play(flags & flag::coin ? music::kCoin : music::kTreasure);
    }

    void meetEnemies(Tick& tick, Point feetBefore) {
        if (hero_.body().isOnFloor()) stompsInARow_ = 0;
        for (Enemy& enemy : enemies_) {
            if (!enemy.isAlive() || !enemy.box().intersects(hero_.box())) continue;
            const Point middle = enemy.box().center();
            if (enemy.canBeStomped() && feetBefore.y <= middle.y + 2) {
                enemy.defeat(world_);
                hero_.bounce();
                award(100 * ++stompsInARow_, middle);
                particles_.burst(tick, sparks::kGlitter, middle, 8);
                audio.play(music::kStomp);
            } else {
                hurt(tick, middle);
            }
        }
    }

    void hurt(Tick& tick, Point from) {
        if (!hero_.canBeHurt() || state_ != State::Playing) return;
        hero_.hurt(from);
        loseHeart(tick, State::Playing);
    }

    void loseHeart(Tick& tick, State ifAnyAreLeft) {
        camera_.shake(tick, 4, 250);
        state_ = --progress.hearts > 0 ? ifAnyAreLeft : State::Beaten;
        if (state_ != State::Playing) hero_.faint();
    }

    void checkPlace(Tick& tick) {
        const Point middle = hero_.box().center();
        const auto cell = course_.liquid.pick(middle);
        if ((cell && course_.liquid.at(*cell).tile != 0) ||
            middle.y > course_.map.bounds.bottom()) {
            particles_.burst(tick, sparks::kSplash, middle, 14);
            audio.play(sounds::kLose);
            return loseHeart(tick, State::Fallen);
        }
        course_.map.forEach("checkpoint", [&](const MapObject& pole) {
            if (middle.x < pole.position.x || pole.position.x <= checkpoint_.x) return;
            checkpoint_ = pole.position;
            particles_.burst(tick, sparks::kGlitter, checkpoint_ - Point{0, 28}, 12);
            audio.play(music::kCheckpoint);
        });
        if (middle.x >= course_.goal.x && hero_.body().isOnFloor()) {
            state_ = State::Cleared;
            hero_.cheer();
            particles_.burst(tick, sparks::kFireworks[0], course_.goal - Point{0, 30}, 30);
        }
    }

    /// It starts beyond both sides of the view, since the view moves.
    void makeWeather(Tick& tick) {
        const Rect view = camera_.view();
        const auto across = [&](int y) { return Rect{view.x - 40, y, view.width + 320, 1}; };
        const std::string_view weather = course_.map.properties.get(assets::property::weather);
        if (weather == "snow") particles_.stream(tick, sparks::kSnow, across(view.y), 12);
        if (weather == "embers")
            particles_.stream(tick, sparks::kEmbers, across(view.bottom()), 12);
    }

    void drawThings(Renderer& r) const {
        course_.map.forEach("checkpoint", [&](const MapObject& pole) {
            const bool isPassed = pole.position.x <= checkpoint_.x;
            drawStanding(r, isPassed ? kBannerFlying.at(r.time()) : assets::banner[0],
                         pole.position + Point{8, 0});
        });
        const bool isLit = state_ == State::Cleared;
        drawStanding(r, isLit ? kGateLit.at(r.time()) : assets::gate[0], course_.goal);
        for (const Lift& lift : lifts_) lift.draw(r);
        for (const Enemy& enemy : enemies_) enemy.draw(r);
        hero_.draw(r);
    }

    const Course& course_;
    PatchedTileMapOf<kMostItems> ground_{course_.ground};
    PhysicsWorldOf<kMostEnemies + kMostLifts + 3> world_{{0, 0.3_fx}};  // the hero and two walls
    ParticlesOf<96> particles_;
    Hero hero_{world_, particles_, course_.start};
    PoolOf<Lift, kMostLifts> lifts_{"lifts"};
    PoolOf<Enemy, kMostEnemies> enemies_{"enemies"};
    Camera camera_;

    State state_ = State::Playing;
    Point checkpoint_ = course_.start;
    Award award_;
    int step_ = 0;
    int gems_ = 0;
    int gemsInAll_ = 0;
    int stompsInARow_ = 0;
};

}  // namespace russet

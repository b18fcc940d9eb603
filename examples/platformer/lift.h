// Moving platforms, and the routes that they and flying enemies follow.
#pragma once

#include "clips.h"

namespace russet {

/// To and fro between the ends of a line drawn in Tiled, in as many `seconds` as it says.
class Route {
public:
    explicit Route(const MapObject& line)
        : from_(line.points.empty() ? line.position : line.points[0]),
          to_(line.points.empty() ? line.position : line.points[line.points.size() - 1]),
          steps_(std::max((line.properties.getFixed(assets::property::seconds, 4) * 60).rounded(),
                          1)) {}

    Point start() const { return from_; }

    /// Sends a body to where its centre belongs at this step.
    void steer(Body& body, int step) const {
        const Fixed along = (1 - cosine(Fixed(step % steps_) / steps_ * 360)) / 2;
        body.setVelocity(Vec2::of(mix(from_, to_, along)) - body.position());
    }

private:
    Point from_;
    Point to_;
    int steps_;
};

class Lift {
public:
    Lift(PhysicsWorld& world, const MapObject& line)
        : route_(line),
          body_(*world.add(Body(BodyKind::Platform, centeredOn(route_.start(), {48, 8}))
                               .oneWay()
                               .inLayers(kTerrain))) {}

    void update(int step) { route_.steer(body_, step); }
    void draw(Renderer& r) const {
        r.drawSprite(kLiftSpinning.at(r.time()), body_.rect().origin());
    }

private:
    Route route_;
    Body& body_;
};

}  // namespace russet

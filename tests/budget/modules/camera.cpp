// Budget: Camera
// Symbols: Camera::
#include <daub.h>

#include "../program.h"

namespace {
daub::Camera camera;
}

void budget::update(daub::Tick& tick) { camera.follow(tick, {500, 500}); }
void budget::draw(daub::Renderer& r) { r.setCamera(camera.position()); }

// Budget: Surface of 32x32, drawn as a sprite
// Symbols: Surface
#include <daub.h>

#include "../program.h"

namespace {
daub::SurfaceOf<32, 32> canvas;
}

void budget::update(daub::Tick& /*tick*/) {
    canvas.draw([](daub::Renderer& r) { r.fillRect(1, 1, 9, 9, daub::Color::Green); });
}
void budget::draw(daub::Renderer& r) { r.drawSprite(canvas.image(), 0, 0); }

// Budget: Rotated and scaled sprites
// Symbols: Transform
// Takes no RAM.
#include <daub.h>

#include "../art.h"
#include "../program.h"

void budget::draw(daub::Renderer& r) { r.drawSprite(kSheet[0], 10, 10, {}, daub::Transform{30}); }

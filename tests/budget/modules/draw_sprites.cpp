// Budget: Sprites
// Symbols: drawSprite
// Takes no RAM.
#include <daub.h>

#include "../art.h"
#include "../program.h"

void budget::draw(daub::Renderer& r) { r.drawSprite(kSheet[0], 10, 10); }

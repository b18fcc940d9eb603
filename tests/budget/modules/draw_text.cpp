// Budget: Text, with the built-in font
// Symbols: drawText|Font|Glyph
// Takes no RAM.
#include <daub.h>

#include "../program.h"

void budget::draw(daub::Renderer& r) { r.drawText("Hello", 4, 4, daub::Color::White); }

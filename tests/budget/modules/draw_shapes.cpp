// Budget: Lines, circles and triangles
// Symbols: Line|Circle|Triangle
// Takes no RAM.
#include <daub.h>

#include "../program.h"

void budget::draw(daub::Renderer& r) {
    r.drawLine({0, 0}, {50, 90}, daub::Color::White);
    r.fillCircle({60, 60}, 30, daub::Color::White);
    r.fillTriangle({0, 0}, {50, 90}, {90, 10}, daub::Color::White);
}

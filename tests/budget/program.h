// The small programs whose sizes make the table in docs/memory.md.
//
// Each file in core/ adds a layer to the one before. Each file in modules/ defines `update` or
// `draw` for the last of them, the least game, and uses one module. It opens with these lines:
//
//     // Budget: what the row says
//     // Symbols: a regular expression for names that this program has and the least game must not
//     // Takes no RAM.        (only if that is to be tested)
#pragma once

namespace daub {
class Renderer;
class Scene;
class Tick;
}  // namespace daub

namespace budget {

/// False if the program did not work.
bool run();

daub::Scene& scene();
void update(daub::Tick& tick);
void draw(daub::Renderer& r);

/// Makes the compiler work a value out.
template <class T>
void keep(const T& value) {
    asm volatile("" : : "r"(&value) : "memory");
}

}  // namespace budget

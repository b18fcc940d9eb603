// Budget: Scene transitions
// Symbols: Transition
#include <daub.h>

#include "../program.h"

namespace {
daub::Transition transition;
}

void budget::update(daub::Tick& tick) {
    transition.play(tick, daub::TransitionStyle::iris({9, 9}));
}

// The simulator's window, on SDL2.
#pragma once

#include <memory>

#include "simulator/frontend.h"
#include "simulator/options.h"

namespace daub::host {

/// Only one can be open at a time. Throws a `Failure` that says what to do if there is no display.
std::unique_ptr<Frontend> openSdlWindow(const VirtualBus& glass, const Game& game,
                                        const Options& options);

}  // namespace daub::host

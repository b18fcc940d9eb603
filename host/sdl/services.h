// A speaker, and the user's folder for saves, through SDL. They need no window of SDL's.
#pragma once

#include "simulator/peripherals.h"

namespace daub::host {

Services sdlServices();

}  // namespace daub::host

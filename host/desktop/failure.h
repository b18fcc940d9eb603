// How a program on the desktop gives up.
#pragma once

#include <stdexcept>

namespace daub::host {

/// Its message is for the user: it names the cause and, where there is one, the way out.
struct Failure : std::runtime_error {
    using std::runtime_error::runtime_error;
};

}  // namespace daub::host

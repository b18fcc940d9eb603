// The running thread's call stack, as text.
#pragma once

#include <string>
#include <vector>

namespace daub::host {

/// A line for each function, from the one that `caller` returns into, out to the engine. A line has
/// the file and line number too where the program was compiled with -g.
std::vector<std::string> callStackFrom(const void* caller);

}  // namespace daub::host

// A definition that gives way to any other in the program.
#pragma once

// Windows has no dependable weak symbols, but its linkers leave out a file that is not needed. So
// each replaceable definition has a file of its own.
#ifdef _WIN32
#define DAUB_REPLACEABLE
#else
#define DAUB_REPLACEABLE [[gnu::weak]]
#endif

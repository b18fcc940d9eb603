// The C library's start-up and the measuring itself, which are taken off every figure.
#include "program.h"

bool budget::run() { return true; }

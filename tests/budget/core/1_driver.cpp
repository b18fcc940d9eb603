// Budget: Panel driver, with its two buffers
#include "../board.h"
#include "../program.h"

bool budget::run() {
    keep(display());
    return display().info().size.width == 240;
}

// Budget: Renderer for 240x240, with the default draw list
#include "../board.h"
#include "../program.h"
#include "daub/render/screen.h"

bool budget::run() {
    static daub::ScreenOf<240, 240> screen(display());
    for (int x = 0; x < 3; ++x) {
        screen.present([x](daub::Renderer& r) { r.fillRect(x, 0, 99, 99, daub::Color::Red); });
    }
    return screen.stats().bytes > 0;
}

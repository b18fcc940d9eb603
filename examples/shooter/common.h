// What every part of the game uses. A place is the middle of a thing, in pixels of the screen.
// Times are in steps, and speeds in pixels a step.
#pragma once

#include <daub.h>

#include "assets.h"

namespace starling {

using namespace daub;

inline constexpr Rect kScreen = {0, 0, 240, 240};
inline constexpr int kSecond = 60;
inline constexpr TextStyle kText{assets::arcade};

inline AudioOf<12> audio;

inline bool isNear(Vec2 a, Vec2 b, int distance) {
    const Point apart = (a - b).rounded();
    return apart.x * apart.x + apart.y * apart.y < distance * distance;
}

/// Goes from 0 to `reach`, to `-reach` and back in each period.
inline Fixed swing(int time, int period, int reach) {
    return sine(Fixed(time % period) / period * 360) * reach;
}

/// For things that can be done without: a crowded screen is not the worse for one bullet fewer.
template <class T>
void addIfRoom(Pool<T>& pool, const T& thing) {
    if (!pool.isFull()) pool.acquire(thing);
}

inline void drawAt(Renderer& r, const Image& image, Vec2 place) {
    r.drawSprite(image, place.rounded() - image.size().center());
}

inline Image looped(const Sheet& sheet, int time, int stepsEach) {
    return sheet[time / stepsEach % sheet.count()];
}

/// Text with a shadow, which can be read over anything.
inline void write(Renderer& r, std::string_view text, Point at, Color color,
                  const TextStyle& style = kText.centered()) {
    r.drawText(text, at.x + 1, at.y + 1, Color::Black, style);
    r.drawText(text, at.x, at.y, color, style);
}

}  // namespace starling

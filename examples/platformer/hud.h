// What is drawn over the world: text with a shadow, cards, and the hearts and score.
#pragma once

#include "assets.h"
#include "game.h"

namespace russet {

inline constexpr TextStyle kLeft = {assets::capitals};
inline constexpr TextStyle kCentered = kLeft.centered();

inline void drawLabel(Renderer& r, std::string_view text, Point at, Color color = Color::White,
                      const TextStyle& style = kCentered) {
    r.drawText(text, at.x + 1, at.y + style.scale, Color::Navy, style);
    r.drawText(text, at.x, at.y, color, style);
}

inline void drawPlate(Renderer& r, const Rect& box) {
    const auto fillRounded = [&](const Rect& area, Color color) {
        r.fillRect(area.x + 1, area.y, area.width - 2, area.height, color);
        r.fillRect(area.x, area.y + 1, area.width, area.height - 2, color);
    };
    fillRounded(box.grown(2), Color::Navy);
    fillRounded(box.grown(1), Color::Peach);
    fillRounded(box, Color::Navy);
}

/// One line on a plate.
inline void drawSign(Renderer& r, std::string_view text, Point center, Color color = Color::White) {
    drawPlate(r, centeredOn(center, {assets::capitals.measure(text).width + 17, 15}));
    r.drawText(text, center.x, center.y - 4, color, kCentered);
}

/// A heading and some lines, on a plate in the upper or the lower half of the screen.
inline void drawCard(Renderer& r, std::string_view heading, std::string_view lines,
                     bool isLow = false) {
    const Size head = assets::capitals.measure(heading, 2);
    const Size body = assets::capitals.measure(lines);
    const Size size = {std::max(head.width, body.width) + 28, head.height + body.height + 18};
    const Rect box = centeredOn({r.width() / 2, isLow ? r.height() * 3 / 4 : r.height() / 3}, size);
    drawPlate(r, box);
    r.drawText(heading, box.center().x, box.y + 13, Color::Red, kCentered.scaled(2));
    r.drawText(heading, box.center().x, box.y + 11, Color::Yellow, kCentered.scaled(2));
    r.drawText(lines, box.center().x, box.y + 11 + head.height, Color::White, kCentered);
}

inline void drawStatus(Renderer& r, int gemsFound, int gemsInAll) {
    enum Icon { Heart, NoHeart, Gem, NoGem, Coin };
    for (int i = 0; i < Progress::kMostHearts; ++i) {
        r.drawSprite(assets::icons[i < progress.hearts ? Heart : NoHeart], 3 + 13 * i, 2);
    }
    const int middle = r.width() / 2;
    r.drawSprite(assets::icons[Coin], middle - 52, 2);
    drawLabel(r, Text<>(Padded{progress.coins, 2}), {middle - 35, 6}, Color::White, kLeft);
    for (int i = 0; i < gemsInAll; ++i) {
        r.drawSprite(assets::icons[i < gemsFound ? Gem : NoGem], middle + 12 + 14 * i, 2);
    }
    drawLabel(r, Text<>(Padded{progress.score, 6}), {r.width() - 6, 6}, Color::White,
              kLeft.rightAligned());
}

}  // namespace russet

// What lies over the battle: the score, the spares, the banners, and two buttons for a finger.
#pragma once

#include "battle.h"

namespace starling::hud {

inline constexpr Rect kPauseButton = {204, 0, 36, 32};
inline constexpr Rect kNovaButton = {0, 204, 44, 36};

inline constexpr Image kShipIcon = assets::icons[0];
inline constexpr Image kNovaIcon = assets::icons[1];
inline constexpr Image kPauseIcon = assets::icons[2];

inline bool isTouched(const Input& input, const Rect& button) {
    return input.pressed(Button::Pointer) && button.contains(input.pointer());
}

inline void drawBossBar(Renderer& r, const Enemy& boss) {
    constexpr Rect kBar = {50, 19, 140, 4};
    const int left = std::max(boss.health, 0) * kBar.width / boss.species->health;
    const int width = std::min(left, 2 * boss.age);  // it fills as the boss comes in
    r.fillRect(kBar.grown(1), Color::Black);
    r.fillRect(kBar, Color::Navy);
    r.fillRect(kBar.x, kBar.y, width, kBar.height, Color::Red);
    r.fillRect(kBar.x, kBar.y, width, 1, Color::Peach);
}

/// Between two rules that grow from the middle.
inline void drawBanner(Renderer& r, int clock, std::string_view title, std::string_view line,
                       Color color) {
    const int reach = std::min(clock * 5, 84);
    for (const int y : {72, 112}) r.fillRect(120 - reach, y, 2 * reach, 1, color);
    write(r, title, {120, 77}, color, kText.scaled(2).centered());
    write(r, line.substr(0, clock / 2), {120, 98}, Color::White);
}

/// What a menu over the battle takes the place of.
inline void drawPrompts(Renderer& r, const Battle& battle) {
    r.drawSprite(kPauseIcon, 224, 3);
    if (battle.ship().age < 4 * kSecond) {
        write(r, "D-PAD OR DRAG TO FLY", {120, 150}, Color::Gray);
        write(r, "NOVA - A OR TAP", {32, 226}, Color::Gray, kText);
    }
    const int clock = battle.clock();
    if (battle.phase() == Battle::Phase::Arrival) {
        drawBanner(r, clock, Text<>("SECTOR ", battle.level() + 1), battle.sector().name,
                   Color::Cyan);
    } else if (battle.phase() == Battle::Phase::Warning) {
        drawBanner(r, clock, "WARNING", "SOMETHING BIG",
                   clock / 15 % 2 == 0 ? Color::Red : Color::Yellow);
    } else if (battle.phase() == Battle::Phase::Departure) {
        drawBanner(r, clock, "CLEAR!", "JUMPING OUT", Color::Green);
    }
}

inline void draw(Renderer& r, const Battle& battle) {
    write(r, Text<>(Padded{battle.score(), 6}), {5, 4}, Color::White, kText);
    if (battle.chain() > 1) {
        r.drawSprite(assets::gem[0], 104, 3);
        write(r, Text<>('X', battle.chain()), {116, 4}, Color::Green, kText);
    }
    if (const Enemy* const boss = battle.boss()) drawBossBar(r, *boss);

    const Ship& ship = battle.ship();
    for (int i = 0; i < ship.novas; ++i) r.drawSprite(kNovaIcon, 4 + 11 * i, 224);
    for (int i = 0; i < ship.lives; ++i) r.drawSprite(kShipIcon, 224 - 12 * i, 224);
}

}  // namespace starling::hud

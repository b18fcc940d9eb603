// The sprites' animations: first frame, number of frames, and milliseconds for each.
#pragma once

#include "assets.h"
#include "game.h"

namespace russet {

inline constexpr Clip kHeroIdle(assets::hero, 0, 4, 260, Playback::PingPong);
inline constexpr Clip kHeroRun(assets::hero, 4, 6, 70);
inline constexpr Clip kHeroCheer(assets::hero, 14, 2, 240);
inline constexpr Clip kLiftSpinning(assets::lift, 0, 3, 50, Playback::PingPong);
inline constexpr Clip kBannerFlying(assets::banner, 1, 4, 130);
inline constexpr Clip kGateLit(assets::gate, 1, 2, 200);

}  // namespace russet

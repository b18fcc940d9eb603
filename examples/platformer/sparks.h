// The styles of the particles.
#pragma once

#include "game.h"

namespace russet::sparks {

// clang-format off
inline constexpr auto kDust = particles::kDust.colored({Color::White, Color::Peach});
inline constexpr auto kGlitter = ParticleStyle()
    .colored({Color::White, Color::Yellow, Color::Yellow, Color::Orange})
    .moving(0.6_fx, 1.6_fx).living(12, 22).sized(3, 1);
inline constexpr auto kSplinters = particles::kSparks
    .colored({Color::Peach, Color::Orange, Color::Brown}).aimed(-90, 70).sized(4, 2);
inline constexpr auto kSplash = particles::kSparks.colored({Color::White}).sized(3, 1);
inline constexpr auto kEmbers = ParticleStyle()
    .colored({Color::Yellow, Color::Orange, Color::Red})
    .aimed(-90, 25).moving(0.5_fx, 1).living(90, 170).sized(2, 1);
inline constexpr auto kSnow = particles::kSnow.aimed(110, 15).moving(0.9_fx, 1.4_fx).living(150, 200);

inline constexpr auto kRocket = ParticleStyle()
    .moving(0.7_fx, 1.2_fx).living(35, 55).sized(3, 1).pulled({0, 0.015_fx});
inline constexpr std::array kFireworks = {
    kRocket.colored({Color::White, Color::Yellow, Color::Yellow, Color::Orange}),
    kRocket.colored({Color::White, Color::Cyan, Color::Cyan, Color::Blue}),
    kRocket.colored({Color::White, Color::Pink, Color::Pink, Color::Red}),
};
// clang-format on

}  // namespace russet::sparks

// Ready effects and instruments. Each is a starting point: `sounds::kCoin.atVolume(50)`.
#pragma once

#include "daub/audio/sound.h"

namespace daub::sounds {

inline constexpr Sound kBlip =
    Sound::pulse().at(note("A5")).lasting(30).atVolume(60).withPriority(1);
inline constexpr Sound kSelect = Sound::pulse(25).at(note("E5")).jumping(7, 50).lasting(110);
inline constexpr Sound kRefuse = Sound::saw().at(note("D3")).jumping(-3, 90).lasting(220);
inline constexpr Sound kCoin =
    Sound::pulse().at(note("C6")).jumping(7, 60).shaped({0, 320, 0}).lasting(320);
inline constexpr Sound kJump =
    Sound::pulse(25).at(note("D4")).sweeping(110).shaped({0, 200, 30}).lasting(160);
inline constexpr Sound kLaser =
    Sound::saw().at(note("A6")).sweeping(-190).shaped({0, 180, 0}).lasting(180).withPriority(1);
inline constexpr Sound kHit =
    Sound::noise().at(note("C5")).sweeping(-200).shaped({0, 130, 0}).withPriority(3);
inline constexpr Sound kExplosion =
    Sound::noise().at(note("G3")).sweeping(-36).shaped({0, 700, 0}).lasting(700).withPriority(4);
inline constexpr Sound kPowerUp =
    Sound::pulse().at(note("G4")).sweeping(45).withVibrato(250, 18).lasting(420).withPriority(4);
inline constexpr Sound kLose = Sound::triangle()
                                   .at(note("E5"))
                                   .sweeping(-26)
                                   .withVibrato(90, 9)
                                   .shaped({0, 0, 100, 250})
                                   .lasting(750)
                                   .withPriority(7);

// Instruments.
inline constexpr Sound kLead = Sound::pulse(25).shaped({2, 120, 60, 40}).atVolume(60);
inline constexpr Sound kPluck = Sound::pulse().shaped({0, 160, 0}).atVolume(40);
inline constexpr Sound kFlute = Sound::sine().shaped({30, 0, 100, 80}).withVibrato(15, 6);
inline constexpr Sound kBass = Sound::triangle();
/// C2 thumps, C5 snaps and C7 ticks.
inline constexpr Sound kDrums = Sound::noise().shaped({0, 70, 0}).atVolume(60);

}  // namespace daub::sounds

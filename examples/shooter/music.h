// The tunes and the effects. docs/audio.md has the notation.
#pragma once

#include "common.h"

namespace starling {

// clang-format off
namespace effect {

inline constexpr Sound kShot = Sound::pulse(25).at(note("E6")).sweeping(-260)
    .shaped({0, 60, 0}).lasting(60).atVolume(10).withPriority(0);
inline constexpr Sound kDent = Sound::noise().at(note("C6"))
    .shaped({0, 35, 0}).atVolume(22).withPriority(0);
inline constexpr Sound kPop = Sound::noise().at(note("E4")).sweeping(-70)
    .shaped({0, 260, 0}).lasting(260).atVolume(60);
inline constexpr Sound kBoom = sounds::kExplosion.atVolume(90);
inline constexpr Sound kGem = Sound::pulse().at(note("E6")).jumping(5, 40)
    .shaped({0, 140, 0}).atVolume(26);
inline constexpr Sound kPod = sounds::kPowerUp.atVolume(45);
inline constexpr Sound kNova = Sound::noise().at(note("C2")).sweeping(55)
    .shaped({20, 900, 0}).lasting(900).withPriority(6);
inline constexpr Sound kCrash = sounds::kLose.atVolume(80);
inline constexpr Sound kSiren = Sound::saw().at(note("A4")).withVibrato(400, 2)
    .shaped({40, 0, 100, 200}).lasting(2000).atVolume(45).withPriority(6);
inline constexpr Sound kWarp = Sound::saw().at(note("C2")).sweeping(28).withVibrato(60, 14)
    .shaped({900, 0, 100, 300}).lasting(1500).atVolume(50).withPriority(6);
inline constexpr Sound kSelect = sounds::kSelect.atVolume(45);

}  // namespace effect

namespace music {

inline constexpr Sound kLead = Sound::pulse(25).shaped({3, 160, 65, 50}).withVibrato(12, 6).atVolume(42);
inline constexpr Sound kFlute = sounds::kFlute.atVolume(70);
inline constexpr Sound kHarp = Sound::pulse().shaped({0, 130, 0}).atVolume(20);
inline constexpr Sound kBass = Sound::triangle().atVolume(85);
inline constexpr Sound kKick = Sound::sine().sweeping(-260).shaped({0, 110, 0}).atVolume(90);
inline constexpr Sound kSnare = sounds::kDrums.atVolume(45);

inline constexpr Track kTitleTracks[] = {
    {kFlute, "B4 - - - E5 - F# - | G - - - - - E - | D - - - G - B - | A - - - F# - - - |"
             "G - - - B - E6 -   | D - C - G5 - E - | C - - - E - A - | F# - - - - - . ."},
    {kHarp,  "/4 [E4 B E5 B4]4 [C4 G E5 G4]4 [D4 G B G]4 [D4 A D5 A4]4"
             "   [E4 B E5 B4]4 [C4 G E5 G4]4 [C4 E A E]4 [D#4 F# B F#]4"},
    {kBass,  "/1 E3 - - - | C - - - | G2 - - - | D3 - - - | E - - - | C - - - | A2 - - - | B - - -"},
};

inline constexpr Track kLaunchTracks[] = {
    {kLead,  "E5 - B4 E5 G - F# E | G - - E C - E G    | F# - D F# A - G F# | D - - - B4 - D5 F# |"
             "E - B4 E5 G - A B   | C6 - - B5 G - E G  | A - G E C - E A    | F# - - - D# - B4 . |"
             "E5 - - G C6 - B5 G  | A - - F# D - F# A  | B - - G D6 - B5 G  | G - F# E B4 - E5 G |"
             "A - - E C6 - B5 A   | G - - E G - C6 E   | D# - - B5 F# - A - | B - - - - - . ."},
    {kHarp,  "/4 [E4 G B G]4 [E G C5 G4]4 [D F# A F#]4 [D F# B F#]4"
             "   [E G B G]4 [E G C5 G4]4 [E A C5 A4]4 [D# F# B F#]4"
             "   [E G C5 G4]4 [D F# A F#]4 [D G B G]4 [E G B G]4"
             "   [E A C5 A4]4 [E G C5 G4]4 [D# F# B F#]8"},
    {kBass,  "[E2 E3]4 [C3 C4]4 [D3 D4]4 [B2 B3]4 [E2 E3]4 [C3 C4]4 [A2 A3]4 [B2 B3]4"
             "[C3 C4]4 [D3 D4]4 [G2 G3]4 [E2 E3]4 [A2 A3]4 [C3 C4]4 [B2 B3]8"},
    {kKick,  "E3 . . . E E . ."},
    {kSnare, "[C7 C C5 C7]7 /4 C5 . C C C . C C"},
};

inline constexpr Track kDriftTracks[] = {
    {kLead,  "A4 D5 E F - E D A4 | F5 - - E D - A4 - | Bb D5 F Bb - A G F | G - - E C - E G |"
             "A - - F D - F A    | C6 - - A5 F - A C6 | D - C Bb5 G - Bb G | A - - - C# - E - |"
             "F - . F G - A -    | G - . G A - Bb -  | A - C6 - E - C A5  | D6 - - - A5 - - - |"
             "Bb - A G D - G Bb  | A - G F D - F A   | G - F E Bb4 - D5 E | C# - - - A4 - . ."},
    {kHarp,  "/4 [D4 A F A]8 [D Bb F Bb]4 [E C5 G4 C5]4"
             "   [D4 A F A]4 [C A F A]4 [D Bb G Bb]4 [C# A E A]4"
             "   [D Bb F Bb]4 [E C5 G4 C5]4 [C4 A E A]4 [D A F A]4"
             "   [D Bb G Bb]4 [D A F A]4 [E Bb G Bb]4 [C# A E A]4"},
    {kBass,  "[D3 - D A2]4 [Bb - Bb F3]2 [C - C G]2 [D - D A2]2 [F - F C3]2 [G2 - G D3]2 [A2 - A E3]2"
             "[Bb2 - Bb F3]2 [C - C G]2 [A2 - A E3]2 [D - D A2]2"
             "[G - G D3]2 [D - D A2]2 [G - G E3]2 [A2 - A E3]2"},
    {kKick,  "E3 . . E . E . ."},
    {kSnare, "/4 [C7 . C C C5 . C7 .]7 C5 . C . C C C C"},
};

inline constexpr Track kForgeTracks[] = {
    {kLead,  "C5 . C G - F Eb D | Eb - C - G4 - C5 D | Eb . Eb Ab - G F Eb | F - D - Bb4 - D5 F |"
             "G . G C6 - Bb5 G Eb | Ab - - G Eb - Ab C6 | D - C Ab5 F - Ab F | G - - - B - D6 - |"
             "Eb - D C - - G5 - | Bb - Ab G - - Eb - | Ab - G F - - C - | G - - - Eb - G - |"
             "Ab - - - C6 - Eb - | F - - - D - Bb5 - | B - - - D6 - B5 - | G - F - Eb - D -"},
    {kHarp,  "/4 [G4 Eb C Eb]8 [Ab Eb C Eb]4 [Bb F D F]4"
             "   [G Eb C Eb]4 [Ab Eb C Eb]4 [Ab F C F]4 [B G D G]4"
             "   [G Eb C Eb]4 [Bb G Eb G]4 [Ab F C F]4 [G Eb C Eb]4"
             "   [Ab Eb C Eb]4 [Bb F D F]4 [B G D G]8"},
    {kBass,  "/4 [C3 - C C]8 [Ab2 - Ab Ab]4 [Bb - Bb Bb]4"
             "   [C3 - C C]4 [Ab2 - Ab Ab]4 [F - F F]4 [G - G G]4"
             "   [C3 - C C]4 [Eb - Eb Eb]4 [F - F F]4 [C - C C]4"
             "   [Ab2 - Ab Ab]4 [Bb - Bb Bb]4 [G - G G]8"},
    {kKick,  "E3 ."},
    {kSnare, "[. C7 C5 C7]7 /4 [C5]8"},
};

inline constexpr Track kBossTracks[] = {
    {kLead,  "E5 - - F - - E . | Bb - A - G - F - | E - - F - - G . | B - Bb - B - . . |"
             "A - - Bb - - A . | Eb6 - D - C - Bb5 - | B - - C6 - - B5 . | F# - A - B - D#6 -"},
    {kHarp,  "/4 [E4 B F B]16 [A E5 Bb4 E5]8 [B4 F#5 C F#]8"},
    {kBass,  "[E2 E E3 E2 F F3 E2 E3]4 [A2 A A3 A2 Bb Bb3 A2 A3]2 [B2 B B3 B2 C3 C4 B2 B3]2"},
    {kKick,  "E3 . . E E . . E"},
    {kSnare, "/4 C7 C C . C5 . C7 ."},
};

inline constexpr Track kVictoryTracks[] = {
    {kLead, "/3 B4 E5 G# B - G# | C6 - - G5 - C6 | D - - A5 - D6 | E - - - - - - - - - - -"},
    {kHarp, "/6 [E4 G# B]4 [E G C5]4 [F#4 A D5]4 [G#4 B E5]8"},
    {kBass, "/1 E3 - C - D - E - - -"},
};

inline constexpr Track kDefeatTracks[] = {
    {kFlute, "B5 - G E | C - E A | G - F# D# | E - - - - -"},
    {kBass,  "/1 E3 - A2 - B - E - -"},
};
// clang-format on

inline constexpr Song kTitle{96, kTitleTracks};
inline constexpr Song kLaunch{148, kLaunchTracks};
inline constexpr Song kDrift{140, kDriftTracks};
inline constexpr Song kForge{156, kForgeTracks};
inline constexpr Song kBoss{168, kBossTracks};
inline constexpr Song kVictory{132, kVictoryTracks};
inline constexpr Song kDefeat{100, kDefeatTracks};

}  // namespace music
}  // namespace starling

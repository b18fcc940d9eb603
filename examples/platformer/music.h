// The tunes and the sound effects; docs/audio.md has the notation. A step is an eighth note.
#pragma once

#include <daub.h>

namespace russet::music {

using daub::note;
using daub::Song;
using daub::Sound;
using daub::Track;

inline constexpr Sound kLead = daub::sounds::kLead.withVibrato(10, 6).atVolume(45);
inline constexpr Sound kReed = Sound::pulse(12).shaped({12, 260, 45, 90}).atVolume(45);
inline constexpr Sound kBell = Sound::sine().shaped({0, 520, 25, 160}).atVolume(90);
inline constexpr Sound kHarp = daub::sounds::kPluck.atVolume(22);
inline constexpr Sound kBass = daub::sounds::kBass.atVolume(80);
inline constexpr Sound kDrums = daub::sounds::kDrums.atVolume(35);

inline constexpr Track kTitleTracks[] = {
    {kBell,
     "A5 - - C6 F - C A5 | G - - E C - E G | F - A D6 - C A5 F | D - F Bb - - A G |"
     "A5 - - C6 F - G A  | G - E C - - G5 A | Bb - D6 Bb5 G - E G | F - - - - - . ."},
    {kHarp,
     "[F4 A C5 A4]2 [E4 G C5 G4]2 [D4 F A F]2 [D4 F Bb F]2"
     "[F4 A C5 A4]2 [E4 G C5 G4]2 D4 G Bb G E G C5 G4 [F4 A C5 A4]2"},
    {kBass, "/1 F3 - - C | C - - G | D - - A2 | Bb - - C3 | F - - C | C - - E | G - C - | F - - ."},
};
inline constexpr Song kTitle{108, kTitleTracks};

inline constexpr Track kHillsTracks[] = {
    {kLead,
     "E5 - G E C - D E | F - A F C - . C    | E G C6 - B5 A G E | D - - G4 A B D5 . |"
     "E5 - G E C - D E | F A C6 - A5 - F A  | G - F E D - B4 D5 | C - - - . . C D   |"
     "E5 - E A - G E C | F - F A - C6 A5 F  | G - G C6 - G5 E G | D - E F G - . .   |"
     "A5 - G A C6 - B5 A | A - G F A - F C  | D F A F G - A B   | D6 - B5 - G - . ."},
    {kHarp,
     "[. E4 . G]2 [. F . A]2 [. E . G]2 [. D . G]2 [. E . G]2 [. F . A]2 [. D . G]2 [. E . G]2"
     "[. E4 . A]2 [. F . A]2 [. E . G]2 [. D . G]2 [. E . A]2 [. F . A]2 . F . A [. G . B]3"},
    {kBass,
     "[C3 . G .]2 [F3 . C .]2 [C3 . G .]2 G2 . D3 . G2 A B . "
     "[C3 . G .]2 [F3 . C .]2 [G2 . D3 .]2 C3 . G . C . B2 . "
     "[A2 . E3 .]2 [F3 . C .]2 [C3 . G .]2 [G2 . D3 .]2"
     "[A2 . E3 .]2 [F3 . C .]2 D3 . F . G . D . G . F . E . D ."},
    {kDrums, "[C2 C7 C5 C7]7 C2 C5 C5 C5"},
};
inline constexpr Song kHills{148, kHillsTracks};

inline constexpr Track kCavesTracks[] = {
    {kReed,
     "D5 - . F A - G# A | . . F D E - C . | D - . F Bb - A F | G - - E C - . . |"
     "D5 - . F A - G# A | . . C6 A5 D6 - A5 . | Bb - A G D - G Bb | A - - E C# - . . |"
     "G5 - Bb - D6 - C Bb5 | A - F - D - F A | Bb - A - F - D F | E - - - A4 - . . |"
     "G5 - Bb - D6 - E F   | D - A5 - F - A D6 | E - D - Bb5 - G E | A - - - C#6 - . ."},
    {kHarp,
     "[[D4 A D5 A4]4 [D4 F Bb F]2 [E4 G C5 G4]2 [D4 A D5 A4]4 [D4 G Bb G]2 [E4 A C#5 A4]2]1"
     "[[D4 G Bb G]2 [D4 F A F]2 [D4 G Bb G]2 [E4 A C#5 A4]2]2"},
    {kBass,
     "[D3 . . D . . A2 C3]2 Bb2 . . Bb . . F3 . C . . C . . G . "
     "[D3 . . D . . A2 C3]2 G2 . . G . . D3 . A2 . . A . . C#3 . "
     "[G2 . . G . . D3 . D . . D . . A2 . Bb . . Bb . . G . A . . A . . E3 .]2"},
    {kDrums, "C2 . C7 C2 . C7 C5 . | C2 . C7 C2 . C7 C5 C7"},
};
inline constexpr Song kCaves{132, kCavesTracks};

inline constexpr Track kPeakTracks[] = {
    {kBell,
     "B5 - - E6 - F# G - | E - - C - G5 C6 E | D - - B5 - G B D6 | A5 - - - F# G A - |"
     "B5 - - E6 - F# G - | A - G E - C E G   | E - C A5 - C6 E - | D# - - - B5 - . . |"
     "G6 - E - C - E G   | A - F# - D - F# A | B - G - D - G F#  | E - - B5 E6 - F# - |"
     "G6 - E - C - E G   | F# - A - F# - D - | D# - F# - B - A - | F# - - - D# - . ."},
    {kHarp,
     "[E4 G B G]2 [E4 G C5 G4]2 [D4 G B G]2 [D4 F# A F#]2"
     "[E4 G B G]2 [E4 G C5 G4]2 [E4 A C5 A4]2 [D#4 F# B F#]2"
     "[E4 G C5 G4]2 [D4 F# A F#]2 [D4 G B G]2 [E4 G B G]2"
     "[E4 G C5 G4]2 [D4 F# A F#]2 [D#4 F# B F#]4"},
    {kBass,
     "[E3 . E E]2 [C . C C]2 [G . G G]2 [D . D D]2 [E . E E]2 [C . C C]2 [A2 . A A]2 [B . B B]2"
     "[C3 . C C]2 [D . D D]2 [G . G G]2 [E . E E]2 [C . C C]2 [D . D D]2 [B2 . B B]4"},
    {kDrums, "[C2 C7 C5 C7 C2 C2 C5 C7]3 C2 C7 C5 C7 /4 [C5]8"},
};
inline constexpr Song kPeak{160, kPeakTracks};

inline constexpr Track kClearTracks[] = {
    {kLead, "/3 G4 C5 E G - E | A4 C5 F A - F | D G B D6 - B5 | C6 - - - - ."},
    {kBass, "/1 C3 E | F A | G G2 | C3 -"},
};
inline constexpr Song kClear{176, kClearTracks};

inline constexpr Track kGameOverTracks[] = {
    {kReed, "E5 - C - A4 - B C5 | B4 - G# - A - - -"},
    {kBass, "/1 A3 - F - | E - A2 -"},
};
inline constexpr Song kGameOver{112, kGameOverTracks};

inline constexpr Sound kJump = daub::sounds::kJump.atVolume(55);
inline constexpr Sound kCoin = daub::sounds::kCoin.atVolume(55);
inline constexpr Sound kTreasure = daub::sounds::kPowerUp.atVolume(60);
inline constexpr Sound kSpring =
    Sound::triangle().at(note("G3")).sweeping(80).withVibrato(200, 24).lasting(320);
inline constexpr Sound kStomp = Sound::pulse().at(note("A5")).sweeping(-260).lasting(90);
inline constexpr Sound kCheckpoint =
    kBell.at(note("G5")).jumping(5, 110).lasting(420).withPriority(4);
inline constexpr Sound kHurt =
    Sound::saw().at(note("E4")).sweeping(-70).withVibrato(300, 30).lasting(240).withPriority(5);

}  // namespace russet::music

// With -DHAS_MISTAKE this must not compile.
#include "daub/audio/song.h"

#ifdef HAS_MISTAKE
constexpr daub::Track kTracks[] = {{daub::Sound::saw(), "C D [E F"}};
#else
constexpr daub::Track kTracks[] = {{daub::Sound::saw(), "C D [E F]"}};
#endif
static_assert(daub::Song(60, kTracks).milliseconds() == 3000);

// Budget: Audio of 8 voices, with a song and an effect
// Symbols: Audio|Mixer|Voice|Sequencer|SoundOutput|soundOutput
#include <daub.h>

#include "../program.h"
#include "audio/tap.h"

namespace {
constexpr daub::Track kTracks[] = {{daub::sounds::kLead, "C E G C5"}};
}

void budget::update(daub::Tick& /*tick*/) {
    static daub::test::Tap tap;
    static daub::AudioOf<8> audio(tap);
    static constexpr daub::Song kSong{120, kTracks};
    audio.loopMusic(kSong);
    audio.play(daub::sounds::kCoin);
    std::array<std::int16_t, 96> samples{};
    tap.mixer->render(samples);
    keep(samples);
}

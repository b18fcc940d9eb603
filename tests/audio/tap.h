// An output whose samples the caller takes, and a piece that uses all that the mixer can do.
#pragma once

#include <array>
#include <cstdint>

#include "daub/audio/audio.h"

namespace daub::test {

struct Tap final : SoundOutput {
    ~Tap() { disconnect(); }
    bool start(Mixer& source) override { return (mixer = &source) != nullptr; }
    void stop() override { mixer = nullptr; }

    Mixer* mixer = nullptr;
};

inline constexpr std::array<std::uint8_t, 7> kCycle = {128, 255, 200, 90, 0, 30, 100};
inline constexpr Track kMedleyTracks[] = {
    {sounds::kLead, "C5 E > [G - F D]2 /3 C E G /2 C6 ."},
    {sounds::kFlute, "/1 . > E4 G C5"},
    {sounds::kBass, "C3 v50 G2"},
    {sounds::kDrums, "/4 C2 . C7 C7"},
    {Sound::recorded(kCycle, 1831).looping(), "A3 B"},
};
inline constexpr Song kMedley{137, kMedleyTracks};

/// A digest of three seconds of it, loud enough to be limited, taken `count` samples at a time.
/// `count` divides 441.
inline std::uint32_t digestOfMedley(std::size_t count) {
    Tap tap;
    AudioOf<8> audio(tap);
    audio.loopMusic(kMedley);
    std::uint32_t digest = 0;
    for (int fiftieth = 0; fiftieth < 150; ++fiftieth) {
        constexpr std::array kEffects = {sounds::kCoin, sounds::kExplosion, sounds::kLaser,
                                         sounds::kPowerUp, sounds::kLose};
        if (fiftieth % 6 == 0) audio.play(kEffects[fiftieth / 6 % kEffects.size()]);
        std::array<std::int16_t, 441> samples{};
        for (std::size_t at = 0; at < samples.size(); at += count) {
            tap.mixer->render({&samples[at], count});
        }
        for (const std::int16_t sample : samples) digest = digest * 31 + std::uint16_t(sample);
    }
    return digest;
}

/// Every machine must agree on it. It changes with any change to the sound.
inline constexpr std::uint32_t kMedleyDigest = 4'020'891'678;

}  // namespace daub::test

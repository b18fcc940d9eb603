// Counts the instructions in a second of sound, for one voice and for eight of each kind, and
// checks that the chip makes the very samples that a desktop does.
#include <array>
#include <cinttypes>
#include <cstdint>
#include <cstdio>

#include "../../../bench/rv32/chip.h"
#include "audio/tap.h"

namespace {

using namespace daub;

constexpr std::uint32_t kLimit = 160'000'000 / 100 * 4;
/// 8 KB, less what an ESP32's speaker takes with its DMA buffers and its task.
constexpr std::size_t kMostBytes = 8192 - 5120;

template <class Start>
std::uint32_t costOfASecond(Start start) {
    test::Tap tap;
    AudioOf<8> audio(tap);
    audio.start();
    start(audio);
    std::array<std::int16_t, 96> samples{};  // as on an ESP32
    const std::uint32_t before = bench::instructionCount();
    for (int done = 0; done < kSampleRate; done += 96) tap.mixer->render(samples);
    return bench::instructionCount() - before;
}

// With a sweep and a vibrato the pitch is always changing, and in unison the limiter is busiest.
bool isCheap(const char* name, const Sound& wave) {
    const auto costOf = [&](int voices) {
        return costOfASecond([&](Audio& audio) {
            for (int i = 0; i < voices; ++i) {
                audio.play(wave.endless().shaped({0, 5000, 80}).sweeping(9).withVibrato(50, 6));
            }
        });
    };
    const std::uint32_t eight = costOf(8);
    std::printf("%-9s one voice %7" PRIu32 ", eight %7" PRIu32 " instructions a second\n", name,
                costOf(1), eight);
    return eight < kLimit;
}

}  // namespace

int main() {
    bool passes = isCheap("pulse", Sound::pulse());
    passes &= isCheap("triangle", Sound::triangle());
    passes &= isCheap("saw", Sound::saw());
    passes &= isCheap("sine", Sound::sine());
    passes &= isCheap("noise", Sound::noise());
    passes &= isCheap("recorded", Sound::recorded(test::kCycle, 8000).looping());
    std::printf("a song of five tracks %" PRIu32 ", silence %" PRIu32 "\n",
                costOfASecond([](Audio& audio) { audio.loopMusic(test::kMedley); }),
                costOfASecond([](Audio&) {}));
    const std::uint32_t digest = test::digestOfMedley(441);
    std::printf("%zu bytes; digest %" PRIu32 "\n", sizeof(AudioOf<8>), digest);
    return passes && digest == test::kMedleyDigest && sizeof(AudioOf<8>) <= kMostBytes ? 0 : 1;
}

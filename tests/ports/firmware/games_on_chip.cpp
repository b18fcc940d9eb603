// Random games against the plain painter, where `long` has 32 bits and `char` is unsigned. On the
// Cortex-M0 any unaligned access traps.
#include <cstdio>

#include "daub/base/log.h"
#include "render/random/trial.h"

// The games overflow their lists on purpose.
void daub::writeLog(LogLevel /*level*/, const char* /*message*/) {}

int main() {
    constexpr std::uint32_t kGames = 40;
    constexpr int kFrames = 25;
    static daub::test::TrialMemoryOf<4096, 2> memory;
    daub::test::Tally tally;
    for (std::uint32_t seed = 1; seed <= kGames; ++seed) {
        const auto problem = daub::test::playTrial(seed, kFrames, memory.spans(), tally);
        if (problem.view().empty()) continue;
        std::puts(problem.c_str());
        return 1;
    }
    std::printf("%d frames were exact; %d of them were partial\n", tally.frames,
                tally.partialFrames);
    return tally.partialFrames > 0 ? 0 : 1;
}

// Plays an input script with the simulator's own reader, and writes a `Reading` for each step.
//
//     bench_readings SCRIPT OUTPUT
#include <cstdio>
#include <fstream>

#include "desktop/failure.h"
#include "games/reading.h"
#include "simulator/input_script.h"
#include "simulator/run.h"

int main(int count, char** words) try {
    using namespace daub;
    if (count != 3) return 2;
    host::InputScript script = host::InputScript::load(words[1]);
    std::ofstream file(words[2], std::ios::binary);
    for (Step step = 0; step < script.lastStep() + host::Run::kFramesAfterScript; ++step) {
        const RawInput input = script.play(step);
        if (input.wantsToQuit) break;
        const auto reading = bench::Reading::of(input);
        file.write(reinterpret_cast<const char*>(&reading), sizeof reading);
    }
    return file.flush() ? 0 : 1;
} catch (const daub::host::Failure& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 1;
}

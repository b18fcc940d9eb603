// Runs scenes on RV32 and prints their totals, a line for each; bench/report turns them into
// tables.
//
//     measure MODE SEED COMMAND_NANOSECONDS HARDWARE_SCROLL COLOR_BITS [SCENE...]
//
// MODE is `list`, `count`, `overlap` or `profile`. DAUB_SCENES names the functions that list
// scenes.
#include <algorithm>
#include <cstdio>
#include <string_view>

#include "rig/stage.h"
#include "rv32/buses.h"
#include "rv32/chip.h"

#ifndef DAUB_SCENES
#define DAUB_SCENES standardScenes
#endif

namespace daub::bench {
namespace {

constexpr std::uint32_t kSamples = 50'000;

/// Sums and maxima over the frames after the first; the stack's peak includes the first.
struct Totals {
    std::uint64_t bytes = 0;
    std::uint64_t commands = 0;
    std::uint64_t instructions = 0;
    std::uint64_t waited = 0;
    std::uint64_t damagedPixels = 0;
    std::uint64_t sentPixels = 0;
    std::uint64_t worstInstructions = 0;
    std::uint64_t worstBusNanoseconds = 0;
    std::size_t stackBytes = 0;
    int slots = 0;

    void add(const Usage& usage, const CountingBus& bus, const RenderStats& stats) {
        const std::uint64_t frameBytes = bus.commands + bus.data;
        const std::uint64_t nanoseconds =
            frameBytes * bus.prices().byte + std::uint64_t{bus.commands} * bus.prices().command;
        bytes += frameBytes;
        commands += bus.commands;
        instructions += usage.instructions;
        waited += bus.waited;
        damagedPixels += stats.damagedPixels;
        sentPixels += stats.sentPixels;
        worstInstructions = std::max<std::uint64_t>(worstInstructions, usage.instructions);
        worstBusNanoseconds = std::max(worstBusNanoseconds, nanoseconds);
        slots = std::max(slots, stats.slots);
    }
};

// With a period, samples the frames and prints nothing else.
Totals run(const Entry& entry, const Options& options, CountingBus& bus,
           std::uint32_t samplingPeriod = 0) {
    const std::unique_ptr<Trial> trial = entry.make(options.seed);
    const auto stage = std::make_unique<Stage>(entry, options.panelFor(entry.size), bus);
    trial->setUp(stage->screen().palette());

    Totals totals;
    for (int frame = 0; frame < entry.frames; ++frame) {
        if (frame == 1 && samplingPeriod != 0) startSampling(samplingPeriod);
        trial->step(frame);
        bus.commands = bus.data = bus.waited = 0;
        const Usage usage = measure([&on = *stage, &what = *trial] { on.present(what); });
        totals.stackBytes = std::max(totals.stackBytes, usage.stackBytes);
        if (frame > 0) totals.add(usage, bus, stage->screen().stats());
    }
    if (samplingPeriod != 0) {
        printSamples();
        return totals;
    }

    std::printf("scene %s", entry.name);
    printFigure("width", entry.size.width);
    printFigure("height", entry.size.height);
    printFigure("frames", entry.frames - 1);
    printFigure("bytes", totals.bytes);
    printFigure("commands", totals.commands);
    printFigure("instructions", totals.instructions);
    printFigure("waited", totals.waited);
    printFigure("damaged_pixels", totals.damagedPixels);
    printFigure("sent_pixels", totals.sentPixels);
    printFigure("worst_instructions", totals.worstInstructions);
    printFigure("worst_bus_ns", totals.worstBusNanoseconds);
    printFigure("slots", totals.slots);
    printFigure("screen_ram", stage->screenBytes());
    printFigure("driver_ram", stage->driverBytes());
    printFigure("scene_ram", trial->ramBytes());
    printFigure("stack", totals.stackBytes);
    std::puts("");
    return totals;
}

void run(std::string_view mode, const Entry& entry, const Options& options) {
    CountingBus counting(options.prices);
    OverlappingBus overlapping(options.prices);
    if (mode == "list") {
        std::printf("name %s\n", entry.name);
        return;
    }
    const Totals totals = run(entry, options, mode == "overlap" ? overlapping : counting);
    if (mode == "profile") {
        run(entry, options, counting,
            static_cast<std::uint32_t>(totals.instructions / kSamples + 1));
    }
}

}  // namespace
}  // namespace daub::bench

int main(int count, char** words) {
    using namespace daub::bench;
    constexpr int kFirstScene = 2 + Options::kWords;
    if (count < kFirstScene) return 2;
    const Options options = Options::parse(words + 2);
    for (const auto list : {DAUB_SCENES}) {
        for (const Entry& entry : list()) {
            const bool isNamed =
                std::count(words + kFirstScene, words + count, std::string_view(entry.name)) > 0;
            if (isNamed || count == kFirstScene) run(words[1], entry, options);
        }
    }
}

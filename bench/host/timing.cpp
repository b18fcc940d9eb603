// Times the scenes on the host at 1920x1080, with Google Benchmark, whose options this takes.
//
// The screen is filled with copies of a scene, side by side and each with a seed of its own, so
// that the work grows with the screen. The scaled scene is instead enlarged to fit.
#include <benchmark/benchmark.h>

#include "rig/stage.h"

namespace daub::bench {
namespace {

constexpr Size kFullHd = {1920, 1080};

class IdleBus final : public Bus {
public:
    IdleBus() : Bus({}) {}

    void acquire() override {}
    void command(std::uint8_t /*code*/, Bytes /*parameters*/) override {}
    void send(Bytes data) override { benchmark::DoNotOptimize(data.data()); }
    void pause(int /*milliseconds*/) override {}
    bool release() override { return true; }
};

class Wall final : public Trial {
public:
    explicit Wall(const Entry& entry) {
        const Size size = entry.logicalSize != Size{} ? kFullHd : entry.size;
        for (int y = 0; y < kFullHd.height; y += size.height) {
            for (int x = 0; x < kFullHd.width; x += size.width) {
                const auto seed = static_cast<std::uint32_t>(count() + 1);
                copies_.push_back({entry.make(seed), {x, y, size.width, size.height}});
            }
        }
    }

    int count() const { return static_cast<int>(copies_.size()); }

    void setUp(Palette& palette) override { copies_.front().trial->setUp(palette); }
    void step(int frame) override {
        for (const Copy& copy : copies_) copy.trial->step(frame);
    }
    void edit(Screen& screen) override {
        for (const Copy& copy : copies_) copy.trial->edit(screen);
    }
    void draw(Renderer& r) const override {
        for (const Copy& copy : copies_) {
            r.setCamera(Point{} - copy.place.origin());
            r.setClip(copy.place);
            copy.trial->draw(r);
        }
    }

private:
    struct Copy {
        std::unique_ptr<Trial> trial;
        Rect place;
    };

    std::vector<Copy> copies_;
};

void timeFrames(benchmark::State& state, Entry entry) {
    Wall wall(entry);
    entry.slots *= wall.count();
    PanelSettings settings = Options().panelFor({});
    settings.panel.ram = kFullHd;
    settings.panel.glass = {0, 0, kFullHd.width, kFullHd.height};
    IdleBus bus;
    Stage stage(entry, settings, bus);
    wall.setUp(stage.screen().palette());
    wall.step(0);
    stage.present(wall);

    int frame = 0;
    double sentPixels = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        state.PauseTiming();
        wall.step(++frame);
        state.ResumeTiming();
        sentPixels += stage.present(wall).sentPixels;
    }
    state.counters["copies"] = wall.count();
    state.counters["sent_pixels"] = {sentPixels, benchmark::Counter::kAvgIterations};
}

}  // namespace
}  // namespace daub::bench

int main(int count, char** words) {
    using namespace daub::bench;
    benchmark::Initialize(&count, words);
    if (benchmark::ReportUnrecognizedArguments(count, words)) return 2;
    for (const auto list : {standardScenes, otherScenes}) {
        for (const Entry& entry : list()) {
            benchmark::RegisterBenchmark(entry.name, timeFrames, entry)
                ->Iterations(entry.frames - 1)
                ->Unit(benchmark::kMicrosecond);
        }
    }
    benchmark::RunSpecifiedBenchmarks();
}

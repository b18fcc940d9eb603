// Plays the game of `makeGame` on RV32, by the model's clock, and prints a line for each frame.
// A slow frame is followed by extra updates and a longer move, as it would be on a board.
//
//     GAME MODE SEED COMMAND_NANOSECONDS HARDWARE_SCROLL COLOR_BITS READINGS_FILE
//
// MODE is `play` or `profile`. The seed is not used.
#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <string_view>
#include <utility>
#include <vector>

#include "daub/audio/mixer.h"
#include "daub/audio/output.h"
#include "daub/base/log.h"
#include "daub/engine/engine.h"
#include "daub/storage/storage.h"
#include "games/reading.h"
#include "rig/stage.h"
#include "rv32/buses.h"

namespace daub::bench {
namespace {

constexpr std::uint32_t kSamplingPeriod = 20'000;

/// Mixes in the blocks of the ESP32's I2S speaker, and stands for that speaker's memory. The
/// numbers are those of src/daub/ports/esp32/speaker.h, which needs the SDK to compile.
class Speaker final : public SoundOutput {
public:
    static constexpr std::size_t kBlockSamples = 96;
    /// Four blocks for DMA and one to fill, all of 16-bit stereo, and the stack of the task.
    static constexpr std::size_t kRamBytes = 5 * kBlockSamples * 4 + 2560;

    bool isStarted() const { return mixer_ != nullptr; }

    void mixUntil(std::uint64_t sample) {
        for (; mixed_ + kBlockSamples <= sample; mixed_ += kBlockSamples) {
            if (mixer_ != nullptr && !mixer_->isIdle()) mixer_->render(block_);
        }
    }

private:
    bool start(Mixer& mixer) override {
        mixer_ = &mixer;
        return true;
    }
    void stop() override { mixer_ = nullptr; }

    Mixer* mixer_ = nullptr;
    std::uint64_t mixed_ = 0;
    std::array<std::int16_t, kBlockSamples> block_{};
};

/// Starts empty, and takes no time.
class Flash final : public Storage {
public:
    std::optional<Found> read(const char* /*name*/, Span<std::uint8_t> /*buffer*/) override {
        return Found{};
    }
    bool replace(const char* /*name*/, Span<const std::uint8_t> /*bytes*/) override {
        ++writes;
        return true;
    }

    int writes = 0;
};

Speaker speaker;
Flash flash;

/// Its clock runs only in a turn of the engine, by the instructions and the waits for the bus.
class Board final : public Platform {
public:
    Board(std::vector<Reading> readings, OverlappingBus& bus, int updateRate)
        : readings_(std::move(readings)), bus_(bus), updateRate_(updateRate) {}

    Usage takeTurn(Engine& engine) {
        bus_.commands = bus_.data = bus_.waited = 0;
        return measure([&] {
            turnStart_ = instructionCount();
            engine.advance();
            time_ = time();
            turnStart_.reset();
        });
    }

    Microseconds now() override { return time() / kInstructionsPerMicrosecond; }
    bool waitUntil(Microseconds deadline, Wake /*wake*/) override {
        time_ = std::max(time_, deadline * kInstructionsPerMicrosecond);
        return true;
    }
    RawInput readInput(Step step) override {
        speaker.mixUntil(step * kSampleRate / updateRate_);
        if (step < readings_.size()) return readings_[static_cast<std::size_t>(step)].input();
        RawInput end;
        end.wantsToQuit = true;
        return end;
    }
    Step nextInputStep() const override { return 0; }  // so every step is read, and mixed
    std::uint32_t bounceTime() const override { return 0; }

private:
    std::uint64_t time() const {
        return time_ + (turnStart_ ? instructionCount() - *turnStart_ + bus_.waited : 0);
    }

    std::vector<Reading> readings_;
    OverlappingBus& bus_;
    int updateRate_;
    std::uint64_t time_ = 0;  // in instructions
    std::optional<std::uint32_t> turnStart_;
};

/// Finds a game's camera by having it draw once more, off the clock: of the cameras that its calls
/// are made under, the farthest from the origin.
class CameraFinder final : private detail::Recorder {
public:
    explicit CameraFinder(Size size) {
        reach = detail::Box::at({}, size);
        next_ = limit_ = call_.data();
        renderer_.emplace(static_cast<Recorder&>(*this), size);
    }

    Point cameraOf(const Engine& engine) {
        engine.draw(*renderer_);
        return std::exchange(farthest_, {});
    }

private:
    void makeRoom(detail::Call* call) override {
        next_ = call;
        const auto distance = [](Point p) { return std::int64_t{std::abs(p.x)} + std::abs(p.y); };
        if (distance(renderer_->camera()) > distance(farthest_)) farthest_ = renderer_->camera();
    }

    std::array<detail::Call, detail::kMaxCallSlots> call_;
    std::optional<Renderer> renderer_;
    Point farthest_;
};

std::vector<Reading> load(const char* path) {
    std::vector<Reading> readings;
    std::FILE* const file = std::fopen(path, "rb");
    if (file == nullptr) std::abort();
    for (Reading one; std::fread(&one, sizeof one, 1, file) == 1;) readings.push_back(one);
    std::fclose(file);
    return readings;
}

void play(const Options& options, const char* path, bool isProfiled) {
    const Game game = makeGame();
    OverlappingBus bus(options.prices);
    Board board(load(path), bus, game.updateRate());
    Driver driver(bus, options.panelFor(game.size()));
    std::vector<std::byte> memory(game.bytesFor(driver.display().info().size));
    Engine engine(game, board, driver.display(), memory);

    if (isProfiled) startSampling(kSamplingPeriod);
    const FrameStats& stats = engine.stats();
    std::size_t stackBytes = 0;
    for (Point camera; engine.isRunning(); engine.wait()) {
        const std::uint32_t number = stats.number;
        const Usage usage = board.takeTurn(engine);
        stackBytes = std::max(stackBytes, usage.stackBytes);
        if (stats.number == number) continue;
        const Point before = std::exchange(camera, CameraFinder(game.size()).cameraOf(engine));
        std::printf("frame %u %u %u %u %d %d\n", static_cast<unsigned>(stats.step),
                    static_cast<unsigned>(usage.instructions), static_cast<unsigned>(bus.waited),
                    static_cast<unsigned>(stats.bytes), stats.slots, camera != before ? 1 : 0);
    }
    if (isProfiled) printSamples();

    std::fputs("game", stdout);
    printFigure("engine_ram", sizeof engine + memory.size());
    printFigure("driver_ram", driver.ramBytes());
    printFigure("speaker_ram", speaker.isStarted() ? Speaker::kRamBytes : 0);
    printFigure("stack", stackBytes);
    printFigure("saves", flash.writes);
    std::puts("");
}

}  // namespace
}  // namespace daub::bench

daub::SoundOutput* daub::soundOutput() { return &bench::speaker; }
daub::Storage* daub::saveStorage() { return &bench::flash; }
void daub::writeLog(LogLevel level, const char* message) {
    std::printf("%s %s\n", level <= LogLevel::Warning ? "fault" : "log", message);
}

int main(int count, char** words) {
    using namespace daub::bench;
    if (count != 3 + Options::kWords) return 2;
    play(Options::parse(words + 2), words[count - 1], words[1] == std::string_view("profile"));
    std::fflush(stdout);
    std::_Exit(0);  // as on a board, the game's static objects are never destroyed
}

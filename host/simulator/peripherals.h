// A game's speaker and storage on the desktop: what `soundOutput()` and `saveStorage()` give.
//
// Sound that goes to a file, or nowhere, is mixed in step with game time, so a headless run repeats
// to the sample.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>

#include "daub/audio/output.h"
#include "daub/engine/engine.h"
#include "daub/storage/storage.h"
#include "simulator/options.h"

namespace daub::host {

class WavFile;

/// Plays a mixer, on a thread of its own, for as long as it lives.
class Speaker {
public:
    virtual ~Speaker() = default;
};

/// What a desktop offers beside a window. Either may be absent, and a headless run uses neither.
struct Services {
    /// Null, after a warning, if there is no sound device.
    std::unique_ptr<Speaker> (*openSpeaker)(Mixer& mixer) = nullptr;
    /// The user's usual folder for a program's data, made if need be. Throws a `Failure`.
    std::filesystem::path (*saveFolder)() = nullptr;
};

class Peripherals final : public SoundOutput, private Extension {
public:
    /// Throws a `Failure`, as may the engine's run and `finish` if the WAV file cannot be written.
    Peripherals(Engine& engine, const Game& game, const Options& options, const Services& services);
    ~Peripherals() override;

    /// Null, after a message, if there is no folder for saves.
    Storage* storage();
    /// Completes the WAV file, once the game has ended.
    void finish();

private:
    bool start(Mixer& mixer) override;
    void stop() override;
    void beforeUpdate(Tick& tick) override { mixUntil(tick.step); }
    void mixUntil(Step step);

    Engine& engine_;
    Services services_;
    int updateRate_;
    std::filesystem::path saveFolder_;
    bool hasStorage_ = false;
    Mixer* mixer_ = nullptr;  // unless `speaker_` has it
    std::unique_ptr<Speaker> speaker_;
    std::unique_ptr<WavFile> wav_;
    std::uint64_t samples_ = 0;
};

}  // namespace daub::host

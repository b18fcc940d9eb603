#include "simulator/peripherals.h"

#include <algorithm>
#include <array>
#include <utility>

#include "daub/audio/mixer.h"
#include "daub/base/log.h"
#include "memory/allocations.h"
#include "simulator/save_files.h"
#include "simulator/wav_file.h"

namespace daub::host {
namespace {

/// Like a board's, there is one set for the program.
Peripherals* current = nullptr;
bool isAskedTooEarly = false;

bool isRunning() {
    if (current == nullptr) isAskedTooEarly = true;
    return current != nullptr;
}

}  // namespace

Peripherals::Peripherals(Engine& engine, const Game& game, const Options& options,
                         const Services& services)
    : engine_(engine),
      services_(options.isHeadless ? Services() : services),
      updateRate_(game.updateRate()),
      saveFolder_(options.saves) {
    // The game would have missed its saves, and might then overwrite them with its defaults.
    if (std::exchange(isAskedTooEarly, false)) {
        throw Failure(
            "the game used its Saves or Audio before it began: do that in a scene's "
            "enter, and not in a constructor or makeGame");
    }
    if (!options.wav.empty()) wav_ = std::make_unique<WavFile>(options.wav);
    if (options.isMuted || wav_) services_.openSpeaker = nullptr;
    engine.attach(*this);
    current = this;
}

Peripherals::~Peripherals() {
    disconnect();
    current = nullptr;
}

bool Peripherals::start(Mixer& mixer) {
    const Unobserved notTheGames;
    if (services_.openSpeaker != nullptr) speaker_ = services_.openSpeaker(mixer);
    if (speaker_ == nullptr) mixer_ = &mixer;
    return true;
}

void Peripherals::stop() {
    speaker_.reset();
    mixer_ = nullptr;
}

void Peripherals::mixUntil(Step step) {
    const std::uint64_t due = step * kSampleRate / static_cast<std::uint64_t>(updateRate_);
    while (samples_ < due && (wav_ || (mixer_ != nullptr && !mixer_->isIdle()))) {
        std::array<std::int16_t, 512> buffer{};
        const auto count = std::min<std::uint64_t>(buffer.size(), due - samples_);
        const Span<std::int16_t> samples = {buffer.data(), static_cast<std::size_t>(count)};
        if (mixer_ != nullptr) mixer_->render(samples);
        if (wav_) wav_->append(samples);
        samples_ += count;
    }
    samples_ = due;
}

// The usual folder is made by asking for it, so that waits for a game that has saves.
Storage* Peripherals::storage() {
    const Unobserved notTheGames;
    // They are never destroyed, since a game's static object may save as the program ends.
    static auto* const files = new SaveFiles;
    try {
        if (saveFolder_.empty() && services_.saveFolder != nullptr)
            saveFolder_ = services_.saveFolder();
    } catch (const Failure& failure) {
        writeLog(LogLevel::Error, failure.what());
        return nullptr;
    }
    if (!std::exchange(hasStorage_, true)) files->reset(saveFolder_);
    return files;
}

void Peripherals::finish() {
    if (wav_) mixUntil(engine_.steps());
}

}  // namespace daub::host

daub::SoundOutput* daub::soundOutput() { return host::isRunning() ? host::current : nullptr; }
daub::Storage* daub::saveStorage() {
    return host::isRunning() ? host::current->storage() : nullptr;
}

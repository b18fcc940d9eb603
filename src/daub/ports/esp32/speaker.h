// What the ESP32's sound outputs share: a task that outranks the game's, and so keeps time through
// any frame. A board's main file names its output, beside the call of `runOn`:
//
//     #include <daub/ports/esp32/dac_speaker.h>  // or i2s_speaker.h, or buzzer.h
//
//     daub::SoundOutput* daub::soundOutput() {
//         static Esp32DacSpeaker speaker(26);
//         return &speaker;
//     }
#pragma once

#include <atomic>

#include "daub/audio/mixer.h"
#include "daub/audio/output.h"
#include "daub/ports/esp32/sdk.h"

namespace daub {

class Esp32Speaker : public SoundOutput {
public:
    static constexpr int kStackBytes = 2560;
    static constexpr int kTaskPriority = 10;

protected:
    /// DMA holds this many blocks of this many samples: 17 ms in all.
    static constexpr int kBlocks = 4;
    static constexpr int kBlockSamples = 96;
    /// So that a peripheral that has stuck cannot hang the task.
    static constexpr int kWriteTimeoutMilliseconds = 200;

    Esp32Speaker() = default;
    ~Esp32Speaker() = default;

private:
    /// On the game's task. `close` also follows an `open` that failed half way.
    virtual bool open() = 0;
    virtual void close() = 0;
    /// On the sound's task: mixes a little and plays it, blocking until more is due.
    virtual esp_err_t playSome(Mixer& mixer) = 0;
    /// The mixer is idle. True if the output will be silent with no `playSome`.
    virtual bool rest() = 0;

    bool start(Mixer& mixer) final;
    void stop() final;
    void wake() final;
    [[noreturn]] void run();

    Mixer* mixer_ = nullptr;
    TaskHandle_t task_ = nullptr;
    std::atomic<esp_err_t> error_{ESP_OK};  // the game's task logs it, having the stack for that
    std::atomic<bool> isStopping_{false};
    std::atomic<bool> hasStopped_{false};
    bool hasLoggedError_ = false;
};

}  // namespace daub

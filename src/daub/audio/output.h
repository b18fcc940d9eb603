// Where sound goes: a speaker, a desktop's sound system, a file. An output has its own thread, or
// is called by one, and takes samples from the mixer as it needs them.
#pragma once

namespace daub {

class Audio;
class Mixer;

/// It serves one `Audio` at a time. All its functions are called on the game's thread.
class SoundOutput {
public:
    SoundOutput(const SoundOutput&) = delete;
    SoundOutput& operator=(const SoundOutput&) = delete;

protected:
    SoundOutput() = default;
    ~SoundOutput() = default;

    /// Stops, if it has started, and leaves the `Audio` silent. Call it in your destructor.
    void disconnect();

private:
    friend class Audio;

    /// Begins to call `mixer.render`. False, after a message, if it cannot.
    virtual bool start(Mixer& mixer) = 0;
    /// Returns when the mixer is no longer in use.
    virtual void stop() = 0;
    /// The game has asked for something. An output that rests while the mixer is idle resumes.
    virtual void wake() {}

    Audio* audio_ = nullptr;
};

/// This machine's output, or null. The simulator defines it, and so does the main file of a board
/// that has a speaker. Only `Audio` calls it, so a game with no sound links none of this.
SoundOutput* soundOutput();

}  // namespace daub

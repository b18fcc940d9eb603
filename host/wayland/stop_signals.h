// Ctrl+C in the terminal, or `kill`, closes the window as its own button does, so that a game can
// save. SDL does the same.
#pragma once

namespace daub::host::wayland {

/// Catches SIGINT and SIGTERM while it lives, unless the program handles or ignores them itself.
/// A second Ctrl+C ends the process, in case the game is stuck.
class StopSignals {
public:
    StopSignals();
    StopSignals(const StopSignals&) = delete;
    StopSignals& operator=(const StopSignals&) = delete;
    ~StopSignals();

    /// Whether one has come since the last call.
    bool take();
    /// Readable from when one comes until it is taken.
    int file() const { return file_; }

private:
    int file_;
};

}  // namespace daub::host::wayland

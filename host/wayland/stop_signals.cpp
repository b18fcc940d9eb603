#include "wayland/stop_signals.h"

#include <sys/eventfd.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <initializer_list>

namespace daub::host::wayland {
namespace {

// The file wakes a wait that had not yet begun, or is in another thread. The flag spares each step
// a system call.
std::atomic<int> alarmFile = -1;
std::atomic<bool> hasCome = false;

void onSignal(int /*number*/) {
    hasCome = true;
    eventfd_write(alarmFile, 1);
}

void replaceHandlers(void (*from)(int), void (*to)(int)) {
    for (const int number : {SIGINT, SIGTERM}) {
        struct sigaction action = {};
        sigaction(number, nullptr, &action);
        if (action.sa_handler != from) continue;
        action.sa_handler = to;
        action.sa_flags =
            static_cast<int>(number == SIGINT ? SA_RESTART | SA_RESETHAND : SA_RESTART);
        sigaction(number, &action, nullptr);
    }
}

}  // namespace

StopSignals::StopSignals() : file_(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)) {
    alarmFile = file_;
    hasCome = false;
    replaceHandlers(SIG_DFL, onSignal);
}

StopSignals::~StopSignals() {
    replaceHandlers(onSignal, SIG_DFL);
    close(file_);
}

// NOLINTNEXTLINE(readability-make-member-function-const): it empties the file
bool StopSignals::take() {
    eventfd_t count = 0;
    if (!hasCome || eventfd_read(file_, &count) != 0) return false;
    hasCome = false;
    return true;
}

}  // namespace daub::host::wayland

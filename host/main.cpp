// The `main` of every game on the desktop.
#include "backends.h"
#include "sdl/services.h"
#include "sdl/window.h"
#include "simulator/session.h"

namespace {

// These two enclose the constructors of the game's globals, since its files are linked before this
// one and the simulator's after.
[[gnu::init_priority(101)]] daub::host::StartUpRecorder startUp;
[[maybe_unused]] const bool kAreGlobalsMade = (startUp.pause(), true);

}  // namespace

int main(int argc, char** argv) {
    startUp.resume();
    const daub::Game game = daub::makeGame();
    const daub::host::PretendHeap allocated = startUp.finish();
    return daub::host::runSimulator(game, argc, argv, daub::host::openSdlWindow, allocated,
                                    daub::host::openWindow, daub::host::sdlServices());
}

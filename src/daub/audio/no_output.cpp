// The sound output of a machine that has none. Any other definition takes its place.
#include "daub/audio/output.h"
#include "daub/base/log.h"
#include "daub/base/replaceable.h"

namespace daub {

DAUB_REPLACEABLE SoundOutput* soundOutput() {
    logWarning("the game is silent: define daub::soundOutput() to name this board's speaker");
    return nullptr;
}

}  // namespace daub

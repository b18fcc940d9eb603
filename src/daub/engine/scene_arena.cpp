#include "daub/engine/scene_arena.h"

#include "daub/base/log.h"

namespace daub {

bool SceneArena::hasArena() const {
    if (!scope_) {
        logError("SceneArena: its scene is not running; use it from enter to leave");
    } else if (!scope_->isInnermost()) {
        logError("SceneArena: a scene above has the arena; wait for resume, or use two arenas");
    }
    return scope_ && scope_->isInnermost();
}

}  // namespace daub

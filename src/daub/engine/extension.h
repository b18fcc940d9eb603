// The seam by which optional objects join the loop: a transition, a debug overlay, a log.
// One works from `Tick::attach` or `Engine::attach` until it is detached or destroyed, whichever
// scenes come and go. They are called in the order that they were attached.
#pragma once

#include <cstdint>

#include "daub/engine/chain.h"
#include "daub/engine/frame_stats.h"

namespace daub {

class Scene;
class Tick;
struct RawInput;

/// Which of a scene's functions is running.
enum class GameCode : std::uint8_t {
    None,
    Update,
    Draw,
    SceneChange,  ///< `enter`, `resume` or `leave`
};

class Extension : private detail::ChainLink {
public:
    virtual ~Extension() = default;

    bool isAttached() const { return chain() != nullptr; }
    /// Safe at any time, in any of the calls below too.
    void detach() { unlink(); }

    /// May change each reading of the controls, whose points are by now in the screen's pixels.
    virtual void filterInput(RawInput& /*input*/) {}

    /// Around the top scene's `update`. `Tick::wakeWithin` keeps these coming while it sleeps.
    virtual void beforeUpdate(Tick& /*tick*/) {}
    virtual void afterUpdate(Tick& /*tick*/) {}
    /// After a scene's `leave`. The engine does not touch the scene again, so this may destroy it.
    virtual void onSceneEnd(Scene& /*scene*/) {}

    /// Draws over the scenes, with no camera. The rules of `Scene::draw` hold.
    virtual void drawOver(Renderer& /*r*/) const {}
    /// Told of each rectangle as it is sent. The bus is held, so only take note.
    virtual void onSend(const Rect& /*area*/) {}
    virtual void afterFrame(const FrameStats& /*stats*/) {}

    /// Told just before a scene's code runs, and told `None` just after.
    virtual void onGameCode(GameCode /*code*/) {}

protected:
    Extension() = default;

private:
    friend class Engine;
    friend class detail::Chain;
};

}  // namespace daub

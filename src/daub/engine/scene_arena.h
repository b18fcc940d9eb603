// Lends an arena to a scene. All that the scene makes is destroyed right after its `leave`:
//
//     daub::ArenaOf<4096> memory{"levels"};
//
//     class Level : public daub::Scene {
//         daub::SceneArena arena{*this, memory};
//         void enter(daub::Tick&) override { boss = arena.make<Boss>(); }
//
// Any number of scenes can share one arena. One that is pushed takes the room above the one below.
#pragma once

#include <optional>
#include <utility>

#include "daub/engine/scene.h"
#include "daub/memory/arena.h"

namespace daub {

class SceneArena final : private detail::SceneCompanion {
public:
    /// `arena` outlives this.
    SceneArena(Scene& scene, Arena& arena) : SceneCompanion(scene), arena_(arena) {}

    /// As `Arena::make` and `Arena::makeArray`. These also give nothing, with an error in the log,
    /// outside the time from `enter` to `leave`, or while a scene above has the same arena.
    template <class T, class... Args>
    [[nodiscard]] T* make(Args&&... args) {
        return hasArena() ? arena_.make<T>(std::forward<Args>(args)...) : nullptr;
    }
    template <class T>
    [[nodiscard]] Span<T> makeArray(std::size_t count) {
        return hasArena() ? arena_.makeArray<T>(count) : Span<T>();
    }
    /// Destroys now what this scene has made, between waves for instance.
    void reset() {
        if (hasArena()) arena_.reset();
    }

private:
    void onEnter() override { scope_.emplace(arena_); }
    void onLeave() override { scope_.reset(); }
    bool hasArena() const;

    Arena& arena_;
    std::optional<Arena::Scope> scope_;
};

}  // namespace daub

// A scene as the benchmark sees it. Its frame has a part that is the game's own business, and two
// parts that are the engine's and are counted.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "daub.h"

namespace daub::bench {

/// A tick of about 60 Hz, for the clock that animated tiles follow.
inline constexpr int kTickMilliseconds = 16;

class Trial {
public:
    virtual ~Trial() = default;

    /// Runs once, and is not counted.
    virtual void setUp(Palette& /*palette*/) {}
    /// The game's logic, before each frame from frame 0 on. It is not counted.
    virtual void step(int frame) = 0;
    /// Tells maps, surfaces and the palette what has changed. It is counted.
    virtual void edit(Screen& /*screen*/) {}
    /// It is counted.
    virtual void draw(Renderer& r) const = 0;

    /// What the engine's objects take in this scene, beside the screen and the driver.
    virtual std::size_t ramBytes() const { return 0; }
};

struct Entry {
    const char* name;
    std::unique_ptr<Trial> (*make)(std::uint32_t seed);
    Size size = {240, 240};  ///< on the panel
    int slots = Screen::kDefaultSlots;
    Size logicalSize = {};  ///< for a scene that is drawn smaller and then scaled
    int frames = 241;       ///< frame 0 paints everything, and is left out of the means
};

template <class SomeTrial>
std::unique_ptr<Trial> make(std::uint32_t seed) {
    return std::make_unique<SomeTrial>(seed);
}

/// The scenes of workloads.hpp, which the peers ran too.
std::vector<Entry> standardScenes();
/// Whole scenes of other kinds.
std::vector<Entry> otherScenes();
/// Scenes that each show the cost of one thing.
std::vector<Entry> featureScenes();

}  // namespace daub::bench

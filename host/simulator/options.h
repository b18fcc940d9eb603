// The command line that every game has on the desktop.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>

#include "daub/display/oled_display.h"
#include "daub/display/panel.h"
#include "daub/engine/game.h"
#include "daub/engine/platform.h"
#include "daub/engine/stats_log.h"

namespace daub::host {

enum class Backend : std::uint8_t { Any, Wayland, Sdl };

struct Options {
    PanelSettings display;
    const Oled* oled = nullptr;  ///< if set, `display` gives only a name, a size and the rotation
    Backend backend = Backend::Any;
    bool isDirect = false;  ///< the game draws straight on the window; `display` gives only a size
    bool isHeadless = false;
    bool verifies = false;
    bool showsOverlay = false;
    bool isMuted = false;
    int scale = 0;  ///< of the window; 0 suits it to the desktop
    std::optional<Step> frames;
    std::optional<std::size_t> heapBytes;
    std::optional<StatsLog::Every> stats;
    std::filesystem::path input;
    std::filesystem::path savedInput;
    std::filesystem::path screenshot;
    std::filesystem::path recording;
    std::filesystem::path wav;
    std::filesystem::path saves;
};

/// Throws a `Failure` for a bad command line. Gives nothing if it has printed what was asked for,
/// such as the help, and the game is not to run.
std::optional<Options> parseOptions(const Game& game, int argc, const char* const* argv);

}  // namespace daub::host

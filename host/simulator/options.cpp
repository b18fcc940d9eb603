#include "simulator/options.h"

#include <charconv>
#include <cstdio>
#include <string>

#include "daub/display/panels.h"
#include "desktop/failure.h"
#include "panel/panel_choice.h"
#include "panel/virtual_panel.h"
#include "simulator/command_line.h"
#include "simulator/input_script.h"

namespace daub::host {
namespace {

constexpr const char* kKeys =
    "Keys:\n"
    "  arrows or WASD: the D-pad    Z or Space: A    X: B    C: X    V: Y\n"
    "  Enter: Start    Backspace: Select    the mouse: the pointer\n"
    "  F1: show what was sent    F2: show the bus's figures    Esc: quit";

constexpr const char* kBoardHint = "The panel of each board is in docs/boards.md.";

// CLI11 would read "010" as eight.
std::string dropLeadingZeros(std::string number) {
    while (number.size() > 1 && number.front() == '0') number.erase(0, 1);
    return number;
}

std::string complainIfEmpty(const std::string& text) { return text.empty() ? "is empty" : ""; }

// A file of one format is not given the ending of another.
auto isNamedAs(const std::string& ending) {
    return [ending](const std::string& file) {
        const std::string own =
            CLI::detail::to_lower(std::filesystem::path(file).extension().string());
        return own.empty() || own == ending ? "" : "writes only " + ending + ", not " + own;
    };
}

std::optional<int> wholeNumber(std::string_view text) {
    int value = 0;
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || stop != text.data() + text.size()) return std::nullopt;
    return value;
}

Panel madeUpPanel(Size size) {
    if (size.width < 1 || size.height < 1 || size.width > kMaxSide || size.height > kMaxSide) {
        throw Failure("a screen of " + std::to_string(size.width) + "x" +
                      std::to_string(size.height) + " cannot be shown: each side must be 1 to " +
                      std::to_string(kMaxSide));
    }
    return panelOfSize(size);
}

/// A preset, or a made-up panel for a size such as "160x80".
Panel panelNamed(std::string_view name) {
    if (const Panel* const preset = panels::find(name)) return *preset;
    if (const Oled* const oled = oleds::find(name)) {
        Panel standIn = panelOfSize({OledDisplay::kWidth, oled->height});
        standIn.name = oled->name;
        return standIn;
    }
    if (const std::size_t cross = name.find_first_of("xX"); cross != std::string_view::npos) {
        const auto width = wholeNumber(name.substr(0, cross));
        const auto height = wholeNumber(name.substr(cross + 1));
        if (width && height) return madeUpPanel({*width, *height});
    }
    std::string message = "--panel: there is no '" + std::string(name) + "'. " + kBoardHint +
                          " Give a size, or one of";
    for (const Panel* preset : panels::kAll) message.append("\n  ") += preset->name;
    for (const Oled* oled : oleds::kAll) message.append("\n  ") += oled->name;
    throw Failure(message);
}

void listPanels() {
    for (const Panel* panel : panels::kAll) std::puts(panel->name);
    for (const Oled* oled : oleds::kAll) std::puts(oled->name);
}

// Found out now, and not after a long run.
void checkFolderOf(const std::filesystem::path& file) {
    if (file.has_parent_path() && !std::filesystem::is_directory(file.parent_path())) {
        throw Failure("--screenshot: there is no folder " + file.parent_path().string());
    }
}

}  // namespace

std::optional<Options> parseOptions(const Game& game, int argc, const char* const* argv) {
    Options options;
    std::string panel;
    std::string backend;
    std::string stats;
    std::string input;
    std::string savedInput;
    std::string screenshot;
    std::string recording;
    std::string wav;
    std::string saves;
    int degrees = -1;
    int colorBits = 0;
    int frames = 0;
    int heapBytes = 0;
    bool scrolls = false;
    bool listsPanels = false;

    CLI::App app(std::string(game.name()) + ", in Daub's simulator.");
    app.footer(kKeys);
    app.option_defaults()->take_last();
    const auto addText = [&](const char* name, const char* kind, std::string& text,
                             const char* help) {
        return app.add_option(name, text, help)->option_text(kind)->check(complainIfEmpty);
    };
    const auto addNumber = [&](const char* name, const char* kind, int& number, const char* help) {
        return app.add_option(name, number, help)->option_text(kind)->transform(dropLeadingZeros);
    };
    addText("--backend", "sdl|wayland", backend, "With wayland, draw on the window with no panel")
        ->transform(CLI::IsMember({"sdl", "wayland"}, CLI::ignore_case));
    addText("--panel", "NAME", panel, "A preset, or a size such as 160x80; by default the game's");
    app.add_flag("--list-panels", listsPanels, "Name the presets, and exit");
    addNumber("--rotation", "DEGREES", degrees, "0, 90, 180 or 270; by default the game's shape")
        ->check(CLI::IsMember({0, 90, 180, 270}));
    addNumber("--color-bits", "BITS", colorBits, "12, 16 or 18 bits a pixel on the bus")
        ->check(CLI::IsMember({12, 16, 18}));
    app.add_flag("--hardware-scroll", scrolls, "Let the renderer scroll the panel");
    addNumber("--scale", "N", options.scale, "Window pixels for each of the panel's, 1 to 16")
        ->check(CLI::Range(1, 16));
    app.add_flag("--overlay", options.showsOverlay, "Show what was sent, in saved pictures too");
    app.add_flag("--headless", options.isHeadless, "Run with no window, on a virtual clock");
    addNumber("--frames", "N", frames, "Stop after N frames of game time, awake or asleep")
        ->check(CLI::Range(1, InputScript::kMaxFrame));
    addText("--input", "FILE", input, "Play a script of lines such as '30 tap A'");
    addText("--save-input", "FILE", savedInput, "Write the script that repeats this run");
    addText("--screenshot", "FILE.png", screenshot, "Save the panel at the end")
        ->check(isNamedAs(".png"));
    addText("--record", "FILE.gif", recording, "Record the panel as an animated GIF")
        ->check(isNamedAs(".gif"));
    addText("--wav", "FILE.wav", wav, "Record the sound, in place of playing it");
    app.add_flag("--mute", options.isMuted, "Play no sound");
    addText("--saves", "FOLDER", saves, "Keep saves here; a headless run otherwise keeps none");
    app.add_flag("--verify", options.verifies,
                 "Fail on a wrong pixel, or an allocation in the loop");
    app.add_option("--heap", heapBytes, "Give the game a board's heap, such as 200K")
        ->option_text("BYTES")
        ->transform(CLI::AsSizeValue(false))
        ->transform(dropLeadingZeros)
        ->check(CLI::Range(1, 1 << 30));
    addText("--stats", "frame|second", stats, "Log what frames cost, for each frame or second")
        ->expected(0, 1)
        ->default_str("second")
        ->transform(CLI::IsMember({"frame", "second"}, CLI::ignore_case));

    app.add_option("--board")->group("");  // known only so that it gets a useful answer

    if (!parseArguments(app, argc, argv)) return std::nullopt;
    if (listsPanels) {
        listPanels();
        return std::nullopt;
    }

    if (app.count("--board") != 0) {
        throw Failure(std::string("--board: the simulator takes --panel. ") + kBoardHint);
    }
    if (!backend.empty()) options.backend = backend == "sdl" ? Backend::Sdl : Backend::Wayland;
    options.isDirect = options.backend == Backend::Wayland || (game.isResizable() && panel.empty());
    for (const char* name : {"--color-bits", "--hardware-scroll", "--overlay", "--heap"}) {
        if (!options.isDirect || app.count(name) == 0) continue;
        throw Failure(name + std::string(" needs a virtual panel; use --backend sdl and --panel"));
    }

    options.display.panel = panel.empty() ? panelFor(game) : panelNamed(panel);
    options.oled = oleds::find(panel);
    if (degrees >= 0) {
        options.display.rotation = static_cast<Rotation>(degrees / 90);
    } else if (panels::find(options.display.panel.name) != nullptr) {
        options.display.rotation = rotationFor(game, options.display.panel);
    }
    if (scrolls) options.display.scrolling = &kHardwareScroll;
    if (colorBits != 0) {
        options.display.format = colorBits == 12 ? &kRgb444 : colorBits == 16 ? &kRgb565 : &kRgb666;
        if (options.oled != nullptr || options.display.problem() != nullptr) {
            throw Failure(std::string("--color-bits: ") + options.display.panel.name + " has no " +
                          std::to_string(colorBits) + "-bit colour; leave the option out");
        }
    }
    if (frames != 0) options.frames = frames;
    if (heapBytes != 0) options.heapBytes = heapBytes;
    if (!stats.empty()) {
        options.stats = stats == "frame" ? StatsLog::Every::Frame : StatsLog::Every::Second;
    }
    options.input = input;
    options.savedInput = savedInput;
    options.screenshot = screenshot;
    options.recording = recording;
    options.wav = wav;
    options.saves = saves;
    checkFolderOf(options.screenshot);
    return options;
}

}  // namespace daub::host

// Input from a file, by frame, so that a run can be repeated. docs/simulator.md has the format:
//
//     10 press Right    # and hold it
//     25 tap A
//     40 release Right
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "daub/engine/platform.h"
#include "simulator/button_queue.h"

namespace daub::host {

class InputScript {
public:
    static constexpr std::size_t kMaxBytes = std::size_t{16} << 20;
    static constexpr int kMaxFrame = 1'000'000'000;

    /// An empty script.
    InputScript() = default;
    /// Both throw a `Failure` that names the line and the word. `name` stands for the file in it.
    static InputScript parse(std::string_view text, std::string_view name);
    static InputScript load(const std::filesystem::path& file);

    /// The input at `step`. Steps must not go back.
    RawInput play(Step step);
    /// The next step at which `play` has news, which may be one that has passed; or `kNever`.
    Step nextStep() const;
    /// The step of the last line; 0 if there is none.
    Step lastStep() const { return events_.empty() ? 0 : events_.back().step; }

private:
    enum class Action : std::uint8_t { Press, Release, Tap, Point, Leave, Wheel, Type, Quit };

    struct Event {
        Step step = 0;
        Action action = Action::Quit;
        Button button = Button::A;
        Point amount = {};  ///< a place, or in x the wheel's notches
        char32_t key = 0;
    };

    void parseLine(std::string_view line);

    std::vector<Event> events_;
    std::size_t next_ = 0;
    ButtonQueue buttons_;
    std::optional<Point> pointer_;
};

/// Writes the script that would repeat a run.
class InputTranscript {
public:
    /// Takes each reading of the controls, in order.
    void add(Step step, const RawInput& input);
    const std::string& text() const { return text_; }

private:
    std::string text_;
    RawInput last_;
};

}  // namespace daub::host

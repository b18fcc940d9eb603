#include "simulator/input_script.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <cerrno>
#include <charconv>
#include <cstring>
#include <fstream>
#include <limits>
#include <string>

#include "daub/base/span.h"
#include "desktop/failure.h"

namespace daub::host {
namespace {

constexpr int kMaxAmount = 1'000'000;
constexpr int kMaxNotches = 100;
constexpr std::string_view kCtrl = "Ctrl+";
constexpr std::string_view kCode = "Code+";

// In the order of their enumerations.
constexpr std::array<std::string_view, kButtonCount> kButtonNames = {
    "Up",     "Down",    "Left",         "Right",        "A", "B", "X", "Y", "Start",
    "Select", "Pointer", "PointerRight", "PointerMiddle"};
constexpr std::array<std::string_view, 8> kActionNames = {"press", "release", "tap",  "point",
                                                          "leave", "wheel",   "type", "quit"};
constexpr std::array<std::string_view, 6> kKeyNames = {"Space", "Enter",     "Escape",
                                                       "Tab",   "Backspace", "Delete"};
constexpr std::array<char32_t, kKeyNames.size()> kNamedKeys = {
    ' ', keys::kEnter, keys::kEscape, keys::kTab, keys::kBackspace, keys::kDelete};

std::string nameOf(char32_t key) {
    const auto* const named = std::find(kNamedKeys.begin(), kNamedKeys.end(), key);
    if (named != kNamedKeys.end()) return std::string(kKeyNames[named - kNamedKeys.begin()]);
    if (key > ' ' && key <= '~' && key != '#') return {static_cast<char>(key)};
    return std::string(kCode) + std::to_string(key);
}

// Bytes that cannot be seen are spelled out, since they are the likeliest cause of a puzzle.
std::string quoted(std::string_view word) {
    constexpr std::size_t kMostShown = 40;
    constexpr std::string_view kHex = "0123456789ABCDEF";
    if (word.empty()) return "the end of the line";
    std::string text = "'";
    for (const char letter : word.substr(0, kMostShown)) {
        const auto byte = static_cast<unsigned char>(letter);
        if (byte >= ' ' && byte <= '~') {
            text += letter;
        } else {
            text += {'\\', 'x', kHex[byte >> 4], kHex[byte & 15]};
        }
    }
    return text + (word.size() > kMostShown ? "...'" : "'");
}

/// The words of a line, each taken as what must come next.
class Words {
public:
    explicit Words(std::string_view line) : rest_(line.substr(0, line.find('#'))) {}

    bool isAtEnd() const { return rest_.find_first_not_of(kSpaces) == std::string_view::npos; }

    int number(const char* what, int low, int high) {
        const std::string_view word = take();
        const char* const end = word.data() + word.size();
        int value = 0;
        const auto [stop, error] = std::from_chars(word.data(), end, value);
        if (error != std::errc() || stop != end || value < low || value > high) {
            reject(word, what + (" from " + std::to_string(low)) + " to " + std::to_string(high));
        }
        return value;
    }

    template <class Enum>
    Enum choice(const char* what, Span<const std::string_view> names) {
        const std::string_view word = take();
        for (std::size_t i = 0; i < names.size(); ++i) {
            if (std::equal(word.begin(), word.end(), names[i].begin(), names[i].end(), isAlike)) {
                return static_cast<Enum>(i);
            }
        }
        std::string list;
        for (const std::string_view name : names) list.append(list.empty() ? "" : ", ") += name;
        reject(word, what + (" (" + list) + ")");
    }

    char32_t key() {
        const std::string_view word = Words(*this).take();
        if (word.size() > kCode.size() &&
            std::equal(kCode.begin(), kCode.end(), word.begin(), isAlike)) {
            return static_cast<char32_t>(
                Words(take().substr(kCode.size()))
                    .number("a key's code", 1, std::numeric_limits<int>::max()));
        }
        const bool hasCtrl = word.size() == kCtrl.size() + 1 &&
                             std::equal(kCtrl.begin(), kCtrl.end(), word.begin(), isAlike);
        if (word.size() != 1 && !hasCtrl) {
            return kNamedKeys[choice<std::size_t>("a character, Ctrl+ and one, or a key",
                                                  kKeyNames)];
        }
        const auto letter = static_cast<unsigned char>(take().back());
        return hasCtrl ? keys::ctrl(static_cast<char32_t>(std::tolower(letter))) : letter;
    }

    void finish() {
        if (!isAtEnd()) reject(take(), "the end of the line");
    }

private:
    static constexpr std::string_view kSpaces = " \t";

    static bool isAlike(unsigned char a, unsigned char b) {
        return std::tolower(a) == std::tolower(b);
    }
    [[noreturn]] static void reject(std::string_view word, const std::string& expected) {
        throw Failure("expected " + expected + ", but found " + quoted(word));
    }

    std::string_view take() {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(kSpaces), rest_.size()));
        const std::string_view word = rest_.substr(0, rest_.find_first_of(kSpaces));
        rest_.remove_prefix(word.size());
        return word;
    }

    std::string_view rest_;
};

std::string_view takeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    text.remove_prefix(text.substr(0, 2) == "\r\n" ? 2 : std::min<std::size_t>(text.size(), 1));
    return line;
}

}  // namespace

InputScript InputScript::parse(std::string_view text, std::string_view name) {
    constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
    if (text.substr(0, 3) == kByteOrderMark) text.remove_prefix(3);
    if (text.find('\0') != std::string_view::npos) {
        throw Failure(std::string(name) + " is not UTF-8 text; save it as UTF-8");
    }

    InputScript script;
    for (int number = 1; !text.empty(); ++number) {
        try {
            script.parseLine(takeLine(text));
        } catch (const Failure& failure) {
            throw Failure(std::string(name) + ":" + std::to_string(number) + ": " + failure.what());
        }
    }
    std::stable_sort(script.events_.begin(), script.events_.end(),
                     [](const Event& a, const Event& b) { return a.step < b.step; });
    return script;
}

void InputScript::parseLine(std::string_view line) {
    Words words(line);
    if (words.isAtEnd()) return;
    Event event;
    event.step = static_cast<Step>(words.number("a frame", 0, kMaxFrame));
    event.action = words.choice<Action>("an action", kActionNames);
    switch (event.action) {
        case Action::Press:
        case Action::Release:
        case Action::Tap:
            do {
                event.button = words.choice<Button>("a button", kButtonNames);
                events_.push_back(event);
            } while (!words.isAtEnd());
            return;
        case Action::Type:
            do {
                event.key = words.key();
                events_.push_back(event);
            } while (!words.isAtEnd());
            return;
        case Action::Point:
            event.amount.x = words.number("an x", -kMaxAmount, kMaxAmount);
            event.amount.y = words.number("a y", -kMaxAmount, kMaxAmount);
            break;
        case Action::Wheel:
            event.amount.x = words.number("notches", -kMaxNotches, kMaxNotches);
            break;
        case Action::Leave:
        case Action::Quit: break;
    }
    words.finish();
    events_.push_back(event);
}

InputScript InputScript::load(const std::filesystem::path& file) {
    std::ifstream stream(file, std::ios::binary);
    std::string text;
    std::array<char, 4096> block{};
    while (stream && text.size() <= kMaxBytes) {
        stream.read(block.data(), block.size());
        text.append(block.data(), static_cast<std::size_t>(stream.gcount()));
    }
    if (text.size() > kMaxBytes) throw Failure(file.string() + " is over 16 MB, a script's limit");
    if (!stream.eof()) throw Failure("cannot read " + file.string() + ": " + std::strerror(errno));
    return parse(text, file.string());
}

RawInput InputScript::play(Step step) {
    RawInput input;
    // What follows a typed key waits for the next step.
    for (; next_ < events_.size() && events_[next_].step <= step && input.typed == 0; ++next_) {
        const Event& event = events_[next_];
        switch (event.action) {
            case Action::Press: buttons_.set(event.button, true); break;
            case Action::Tap: buttons_.set(event.button, true); [[fallthrough]];
            case Action::Release: buttons_.set(event.button, false); break;
            case Action::Point: pointer_ = event.amount; break;
            case Action::Leave: pointer_.reset(); break;
            case Action::Wheel: input.wheel += event.amount.x; break;
            case Action::Type: input.typed = event.key; break;
            case Action::Quit: input.wantsToQuit = true; break;
        }
    }
    input.down = buttons_.read();
    input.pointer = pointer_;
    return input;
}

Step InputScript::nextStep() const {
    if (buttons_.hasChanges()) return 0;
    return next_ < events_.size() ? events_[next_].step : kNever;
}

void InputTranscript::add(Step step, const RawInput& input) {
    const auto write = [&](const std::string& action) {
        text_ += std::to_string(step) + " " + action + "\n";
    };
    if (input.wantsToQuit) return write("quit");
    if (input.pointer && input.pointer != last_.pointer) {
        write("point " + std::to_string(input.pointer->x) + " " + std::to_string(input.pointer->y));
    }
    if (!input.pointer && last_.pointer) write("leave");
    for (std::size_t i = 0; i < kButtonNames.size(); ++i) {
        const bool isDown = input.down.has(static_cast<Button>(i));
        if (isDown == last_.down.has(static_cast<Button>(i))) continue;
        write((isDown ? "press " : "release ") + std::string(kButtonNames[i]));
    }
    for (int rest = input.wheel, turn = 0; rest != 0; rest -= turn) {
        turn = std::clamp(rest, -kMaxNotches, kMaxNotches);
        write("wheel " + std::to_string(turn));
    }
    if (input.typed != 0) write("type " + nameOf(input.typed));
    last_ = input;
}

}  // namespace daub::host

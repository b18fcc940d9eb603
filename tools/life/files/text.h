// What the readers of rules and patterns share.
#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace life {

/// Its message is for the user: it names the cause and, where there is one, the way out.
struct Error : std::runtime_error {
    using std::runtime_error::runtime_error;
};

inline constexpr std::string_view kSpaces = " \t";

std::string_view trim(std::string_view text);
std::string lowerCase(std::string_view text);
/// In quotes, cut short if it is long, and with unprintable bytes spelled out.
std::string quote(std::string_view text);

/// Removes `prefix`, which is in lower case, if the text starts with it in either case.
bool takePrefix(std::string_view& text, std::string_view prefix);
/// Removes the whole number that the text starts with, if there is one. Spaces before it go too.
std::optional<std::int64_t> takeNumber(std::string_view& text);

/// The lines of a text, with any kind of line end, and without the spaces round them.
class Lines {
public:
    explicit Lines(std::string_view text) : rest_(text) {}

    std::optional<std::string_view> next();
    /// Of the line last given, from 1.
    int number() const { return number_; }
    /// How many spaces and tabs it had in front.
    std::size_t indent() const { return indent_; }

private:
    std::string_view rest_;
    int number_ = 0;
    std::size_t indent_ = 0;
};

}  // namespace life

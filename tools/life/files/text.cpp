#include "files/text.h"

#include <algorithm>
#include <cctype>
#include <charconv>

namespace life {

std::string_view trim(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(kSpaces), text.size()));
    return text.substr(0, text.find_last_not_of(kSpaces) + 1);
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    return lower;
}

std::string quote(std::string_view text) {
    constexpr std::size_t kMostShown = 40;
    std::string shown;
    for (const char c : text.substr(0, kMostShown)) {
        const auto byte = static_cast<unsigned char>(c);
        const auto digit = [](int value) { return "0123456789ABCDEF"[value]; };
        shown += std::isprint(byte) != 0
                     ? std::string{c}
                     : std::string{'\\', 'x', digit(byte / 16), digit(byte % 16)};
    }
    return "'" + shown + (text.size() > kMostShown ? "...'" : "'");
}

bool takePrefix(std::string_view& text, std::string_view prefix) {
    if (lowerCase(text.substr(0, prefix.size())) != prefix) return false;
    text.remove_prefix(prefix.size());
    return true;
}

std::optional<std::int64_t> takeNumber(std::string_view& text) {
    std::string_view rest = trim(text);
    takePrefix(rest, "+");
    std::int64_t value = 0;
    const auto [stop, error] = std::from_chars(rest.data(), rest.data() + rest.size(), value);
    if (error != std::errc()) return std::nullopt;
    text = rest.substr(static_cast<std::size_t>(stop - rest.data()));
    return value;
}

std::optional<std::string_view> Lines::next() {
    if (rest_.empty()) return std::nullopt;
    const auto isLineEnd = [](char c) { return c == '\n' || c == '\r'; };
    const auto length = std::find_if(rest_.begin(), rest_.end(), isLineEnd) - rest_.begin();
    const std::string_view line = rest_.substr(0, length);
    rest_.remove_prefix(length);
    if (!rest_.empty()) rest_.remove_prefix(rest_.substr(0, 2) == "\r\n" ? 2 : 1);
    ++number_;
    indent_ = std::min(line.find_first_not_of(kSpaces), line.size());
    return trim(line);
}

}  // namespace life

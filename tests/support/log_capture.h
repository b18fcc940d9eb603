// Catches what Daub logs, so that a test can read it.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "daub/base/log.h"

namespace daub::test {

/// While one lives, messages go to it and not to standard error; the newest capture gets them.
/// It never allocates. Messages past its first 16 KB are counted, but their text is lost.
class LogCapture {
public:
    LogCapture();
    ~LogCapture();
    LogCapture(const LogCapture&) = delete;
    LogCapture& operator=(const LogCapture&) = delete;

    int count() const;
    int count(LogLevel level) const;
    /// How many messages have `words` in them.
    int count(std::string_view words) const;
    bool contains(std::string_view words) const { return count(words) > 0; }

    /// Every message, each followed by a line feed.
    std::string_view text() const { return {text_.data(), size_}; }

    void clear();

private:
    friend void daub::writeLog(LogLevel level, const char* message);

    void record(LogLevel level, std::string_view message);

    std::array<char, 16384> text_{};
    std::size_t size_ = 0;
    std::array<int, 5> counts_{};  ///< by level
    LogCapture* outer_;
};

}  // namespace daub::test

// A log with levels. Messages above DAUB_LOG_LEVEL leave no code and no text in the program.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <type_traits>

#include "daub/base/text.h"

/// 0 keeps nothing, 1 errors, 2 warnings too, 3 information too, 4 everything.
/// Set it for the whole build, with the compiler's -D option.
#ifndef DAUB_LOG_LEVEL
#define DAUB_LOG_LEVEL 3
#endif

namespace daub {

enum class LogLevel : std::uint8_t { Error = 1, Warning, Info, Debug };

/// Receives each message, without a line end. Daub's own writes it to standard error, which is
/// the serial port on an ESP32. A program may define this function to send messages elsewhere.
void writeLog(LogLevel level, const char* message);

namespace detail {

/// A part of a message, whatever its type, so that all messages share one function.
struct LogPart {
    template <class T>
    explicit LogPart(const T& part)
        : value(const_cast<const std::remove_volatile_t<T>*>(&part)),
          put([](TextWriter& writer, const void* at) { writer.put(*static_cast<const T*>(at)); }) {}
    explicit LogPart(const char* text)
        : value(text), put([](TextWriter& writer, const void* at) {
              writer.put(static_cast<const char*>(at));
          }) {}

    const void* value;
    void (*put)(TextWriter& writer, const void* value);
};

[[gnu::cold]] void formatLog(LogLevel level, std::initializer_list<LogPart> parts);

template <LogLevel Level, class... Parts>
[[gnu::always_inline]] inline void logAt([[maybe_unused]] const Parts&... parts) {
    if constexpr (static_cast<int>(Level) <= DAUB_LOG_LEVEL) formatLog(Level, {LogPart(parts)...});
}

}  // namespace detail

/// Each takes the same parts as `Text`, up to 199 bytes in all: `logInfo("level ", number)`.
template <class... Parts>
[[gnu::always_inline]] inline void logError(const Parts&... parts) {
    detail::logAt<LogLevel::Error>(parts...);
}
template <class... Parts>
[[gnu::always_inline]] inline void logWarning(const Parts&... parts) {
    detail::logAt<LogLevel::Warning>(parts...);
}
template <class... Parts>
[[gnu::always_inline]] inline void logInfo(const Parts&... parts) {
    detail::logAt<LogLevel::Info>(parts...);
}
template <class... Parts>
[[gnu::always_inline]] inline void logDebug(const Parts&... parts) {
    detail::logAt<LogLevel::Debug>(parts...);
}

}  // namespace daub

// Where messages go unless the program defines writeLog itself.
#include <array>
#include <cstdio>

#include "daub/base/log.h"
#include "daub/base/replaceable.h"

namespace daub {

DAUB_REPLACEABLE void writeLog(LogLevel level, const char* message) {
    static constexpr std::array<const char*, 4> kNames = {"error", "warning", "info", "debug"};
    std::fprintf(stderr, "daub %s: %s\n", kNames[static_cast<std::size_t>(level) - 1], message);
}

}  // namespace daub

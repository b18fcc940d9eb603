#include "daub/base/log.h"

#include <array>

namespace daub::detail {

void formatLog(LogLevel level, std::initializer_list<LogPart> parts) {
    std::array<char, 200> message{};
    TextWriter writer{message};
    for (const LogPart& part : parts) part.put(writer, part.value);
    writeLog(level, message.data());
}

}  // namespace daub::detail

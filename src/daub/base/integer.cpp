#include "daub/base/integer.h"

namespace daub::detail {

std::uint64_t divide(std::uint64_t value, std::uint32_t divisor) {
    const auto high = static_cast<std::uint32_t>(value >> 32);
    auto low = static_cast<std::uint32_t>(value);
    if (high == 0) return low / divisor;

    // Long division of the low word, whose bits make way for the quotient's.
    std::uint32_t rest = high % divisor;
    for (int bit = 0; bit < 32; ++bit) {
        const bool overflows = rest >> 31 != 0;
        rest = rest << 1 | low >> 31;
        low <<= 1;
        if (overflows || rest >= divisor) {
            rest -= divisor;
            low |= 1;
        }
    }
    return std::uint64_t{high / divisor} << 32 | low;
}

}  // namespace daub::detail

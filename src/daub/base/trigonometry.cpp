#include "daub/base/trigonometry.h"

#include <array>
#include <cstddef>
#include <cstdint>

#include "daub/base/integer.h"

namespace daub::detail {
namespace {

// The Taylor series, summed by the compiler.
constexpr auto kQuarter = [] {
    std::array<std::uint16_t, 90> table{};
    for (std::size_t degrees = 0; degrees < table.size(); ++degrees) {
        const double x = static_cast<double>(degrees) * 3.14159265358979323846 / 180;
        double term = x * kTrigOne;
        double sum = 0.5;
        for (int n = 2; n < 24; n += 2) {
            sum += term;
            term *= -x * x / (n * (n + 1));
        }
        table[degrees] = static_cast<std::uint16_t>(sum);
    }
    return table;
}();

}  // namespace

int wholeSine(int degrees) {
    const int turn = detail::floorMod(degrees, 360);
    const int half = turn % 180;
    const int quarter = half > 90 ? 180 - half : half;
    const int size = quarter == 90 ? kTrigOne : kQuarter[static_cast<std::size_t>(quarter)];
    return turn < 180 ? size : -size;
}

int wholeCosine(int degrees) { return wholeSine(degrees % 360 + 90); }

}  // namespace daub::detail

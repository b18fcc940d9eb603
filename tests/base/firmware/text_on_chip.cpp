// Numbers as a 32-bit chip formats them, where `int32_t` is `long` and `char` is unsigned.
#include <cstdint>
#include <cstdio>

#include "daub/base/text.h"

int main() {
    const daub::Text<80> text(INT32_MIN, ' ', UINT64_MAX, ' ', daub::Decimal{-5, 2}, ' ',
                              std::uint8_t{200});
    std::puts(text.c_str());
    return text.view() == "-2147483648 18446744073709551615 -0.05 200" ? 0 : 1;
}

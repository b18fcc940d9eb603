// Runs one of the budget's programs, and prints the most stack that it used.
#include <cstdint>
#include <cstdio>

#include "program.h"

namespace {

constexpr std::uint32_t kPaint = 0x5AC35AC3;
constexpr int kPaintedWords = 8192;

}  // namespace

int main() {
    auto* const frame = static_cast<volatile std::uint32_t*>(__builtin_frame_address(0));
    volatile std::uint32_t* const top = frame - 8;  // below this function's own variables
    volatile std::uint32_t* deepest = top - kPaintedWords;
    for (volatile std::uint32_t* word = deepest; word != top; ++word) *word = kPaint;

    const bool hasRun = budget::run();

    while (deepest != top && *deepest == kPaint) ++deepest;
    std::printf("stack %d\n", static_cast<int>(frame - deepest) * 4);
    return hasRun ? 0 : 1;
}

// The probes that need the chip: its instruction counter, its stack and its timer.
#pragma once

#include <cstddef>
#include <cstdint>

#include "daub/base/function_ref.h"

// Debian's assembler wants to be told of the control registers, and its C library does not.
#define DAUB_CSR(code) ".option push\n.option arch,+zicsr\n" code "\n.option pop"

namespace daub::bench {

/// The low half of the count of instructions retired, which serves for differences.
inline std::uint32_t instructionCount() {
    std::uint32_t count = 0;
    asm volatile(DAUB_CSR("csrr %0, minstret") : "=r"(count) : : "memory");
    return count;
}

struct Usage {
    std::uint32_t instructions;
    std::size_t stackBytes;
};

/// Runs `work`, and tells what it took.
Usage measure(FunctionRef<void()> work);

/// From now on, notes the address of about one in every `period` instructions that `measure`
/// counts.
void startSampling(std::uint32_t period);
/// Stops that, and prints a line "sample ADDRESS COUNT" for each address.
void printSamples();

/// Prints " KEY=VALUE", which is how the report takes a figure.
void printFigure(const char* key, std::uint64_t value);

}  // namespace daub::bench

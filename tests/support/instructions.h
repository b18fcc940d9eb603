// RV32's count of the instructions that it has run. It repeats exactly under QEMU.
#pragma once

#include <cstdint>

namespace daub::test {

[[gnu::always_inline]] inline std::uint32_t instructionsSoFar() {
    std::uint32_t count = 0;
    asm volatile(".option push\n.option arch,+zicsr\ncsrr %0, minstret\n.option pop"
                 : "=r"(count)
                 :
                 : "memory");
    return count;
}

}  // namespace daub::test

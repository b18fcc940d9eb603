#include "rv32/chip.h"

#include <array>
#include <cstdio>
#include <cstdlib>

#include "daub/base/text.h"

#ifdef __riscv

namespace daub::bench {
namespace {

constexpr std::size_t kStackWords = 8192;
constexpr std::uint32_t kUntouched = 0xDEC0DED1;

// QEMU's `virt` machine. Its timer ticks every 100 ns, which under -icount is 100 instructions.
constexpr std::uintptr_t kCodeStart = 0x8000'0000;
constexpr std::uintptr_t kTime = 0x0200'BFF8;
constexpr std::uintptr_t kAlarm = 0x0200'4000;
constexpr std::uint32_t kInstructionsPerTick = 100;
constexpr std::uint32_t kTimerInterrupt = 1U << 7;
constexpr std::uint32_t kInterruptsOn = 1U << 3;

std::array<std::uint32_t, 1 << 19> samples;  // for each two bytes of code
std::uint32_t ticksPerSample = 0;
std::uint32_t jitter = 1;
volatile bool isMeasuring = false;

[[gnu::always_inline]] inline void setAlarm() {
    auto* const alarm = reinterpret_cast<volatile std::uint32_t*>(kAlarm);
    const std::uint64_t when = *reinterpret_cast<volatile std::uint64_t*>(kTime) + ticksPerSample;
    alarm[1] = static_cast<std::uint32_t>(when >> 32);
    alarm[0] = static_cast<std::uint32_t>(when);
}

[[gnu::interrupt("machine"), gnu::aligned(4)]] void takeSample() {
    std::int32_t cause = 0;
    std::uintptr_t address = 0;
    asm volatile(DAUB_CSR("csrr %0, mcause\ncsrr %1, mepc") : "=r"(cause), "=r"(address));
    if (cause >= 0) std::abort();  // a fault, not the timer
    if (isMeasuring) ++samples[(address - kCodeStart) / 2 % samples.size()];
    setAlarm();
    // A wait of uneven length keeps the samples from falling in step with a loop.
    jitter = jitter * 1664525 + 1013904223;
    for (std::uint32_t wait = jitter >> 26; wait > 0; --wait) asm volatile("nop");
}

}  // namespace

[[gnu::noinline]] Usage measure(FunctionRef<void()> work) {
    volatile std::uint32_t* top = nullptr;
    asm volatile("mv %0, sp" : "=r"(top));
    volatile std::uint32_t* deepest = top - kStackWords;
    for (volatile std::uint32_t* word = deepest; word != top; ++word) *word = kUntouched;

    isMeasuring = true;
    const std::uint32_t before = instructionCount();
    work();
    const std::uint32_t after = instructionCount();
    isMeasuring = false;

    while (deepest != top && *deepest == kUntouched) ++deepest;
    return {after - before, static_cast<std::size_t>(top - deepest) * sizeof(std::uint32_t)};
}

void startSampling(std::uint32_t period) {
    ticksPerSample = period / kInstructionsPerTick + 3;  // the handler takes some for itself
    setAlarm();
    asm volatile(DAUB_CSR("csrw mtvec, %0\ncsrs mie, %1\ncsrs mstatus, %2")
                 :
                 : "r"(takeSample), "r"(kTimerInterrupt), "r"(kInterruptsOn));
}

void printSamples() {
    asm volatile(DAUB_CSR("csrc mstatus, %0") : : "r"(kInterruptsOn) : "memory");
    for (std::size_t i = 0; i < samples.size(); ++i) {
        if (samples[i] != 0) std::printf("sample %zx %lu\n", kCodeStart + 2 * i, samples[i]);
    }
}

void printFigure(const char* key, std::uint64_t value) {
    std::fputs(Text<63>(' ', key, '=', value).c_str(), stdout);
}

}  // namespace daub::bench

// The scenes set themselves up on the heap, and there is no C++ library for this chip to link.
void* operator new(std::size_t bytes) {
    void* const memory = std::malloc(bytes);
    if (memory == nullptr) std::abort();
    return memory;
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*bytes*/) noexcept { std::free(memory); }
void std::__throw_bad_alloc() { std::abort(); }
void std::__throw_bad_array_new_length() { std::abort(); }
void std::__throw_length_error(const char* /*what*/) { std::abort(); }

#endif

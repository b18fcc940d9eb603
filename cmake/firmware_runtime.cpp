// The few things from the C++ run-time library that a program with no heap still names.
#include <cstddef>
#include <cstdlib>

// Every virtual destructor mentions these. A program that does use the heap defines its own.
[[gnu::weak]] void operator delete(void* /*memory*/) noexcept { std::abort(); }
[[gnu::weak]] void operator delete(void* /*memory*/, std::size_t /*bytes*/) noexcept {
    std::abort();
}

// Every static object with a destructor mentions this.
[[gnu::weak]] void* __dso_handle = nullptr;  // NOLINT(readability-identifier-naming)

// ARM's name for registering that destructor. A program ends by halting, so none needs to run.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" [[gnu::weak]] int __aeabi_atexit(void* /*object*/, void (* /*destroy*/)(void*),
                                            void* /*module*/) {
    return 0;
}

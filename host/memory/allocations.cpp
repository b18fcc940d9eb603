// Replaces `new` and `delete`, and receives the calls that the linker's --wrap turns away from
// malloc. The memory itself still comes from the system, so the sanitizers go on watching it.
#include "memory/allocations.h"

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <new>

// NOLINTBEGIN(readability-identifier-naming): the linker chooses these names
#ifdef DAUB_WRAPS_MALLOC
extern "C" {
void* __real_malloc(std::size_t size);
void* __real_calloc(std::size_t count, std::size_t size);
void* __real_realloc(void* block, std::size_t size);
int __real_posix_memalign(void** block, std::size_t alignment, std::size_t size);
void __real_free(void* block);
}
#define DAUB_REAL(function) __real_##function
#else
#define DAUB_REAL(function) function
#endif
// NOLINTEND(readability-identifier-naming)

namespace daub::host {

struct Observers {
    static inline thread_local AllocationObserver* first = nullptr;
    static inline thread_local bool isTelling = false;

    template <class Tell>
    static void tell(Tell tellOne) {
        if (first == nullptr || isTelling) return;
        isTelling = true;
        for (AllocationObserver* one = first; one != nullptr; one = one->next_) tellOne(*one);
        isTelling = false;
    }
};

Unobserved::Unobserved() : wasHidden_(Observers::isTelling) { Observers::isTelling = true; }
Unobserved::~Unobserved() { Observers::isTelling = wasHidden_; }

void AllocationObserver::startObserving() {
    next_ = Observers::first;
    Observers::first = this;
}

void AllocationObserver::stopObserving() {
    AllocationObserver** link = &Observers::first;
    while (*link != nullptr && *link != this) link = &(*link)->next_;
    if (*link == this) *link = next_;
}

namespace {

void tellFree(const void* block) {
    if (block != nullptr) Observers::tell([&](AllocationObserver& one) { one.onFree(block); });
}

template <class Allocate>
void* observed(const AllocationRequest& request, Allocate allocate) {
    bool isAdmitted = true;
    Observers::tell([&](AllocationObserver& one) { isAdmitted &= one.admit(request); });
    if (!isAdmitted) {
        errno = ENOMEM;
        return nullptr;
    }
    void* block = allocate();
    if (block != nullptr) {
        Observers::tell([&](AllocationObserver& one) { one.onAllocate(block, request.size); });
    }
    return block;
}

void* allocate(const AllocationRequest& request, std::align_val_t alignment = {}) {
    return observed(request, [&] {
        const std::size_t size = std::max<std::size_t>(request.size, 1);
        const auto boundary = static_cast<std::size_t>(alignment);
#ifdef _WIN32
        return boundary == 0 ? malloc(size) : _aligned_malloc(size, boundary);
#else
        if (boundary <= alignof(std::max_align_t)) return DAUB_REAL(malloc)(size);
        void* block = nullptr;
        return DAUB_REAL(posix_memalign)(&block, boundary, size) == 0 ? block : nullptr;
#endif
    });
}

void* allocateOrThrow(const AllocationRequest& request, std::align_val_t alignment = {}) {
    for (;;) {
        if (void* block = allocate(request, alignment)) return block;
        const std::new_handler makeRoom = std::get_new_handler();
        if (makeRoom == nullptr) throw std::bad_alloc();
        makeRoom();
    }
}

void release(void* block, [[maybe_unused]] std::align_val_t alignment = {}) {
    tellFree(block);
#ifdef _WIN32
    if (alignment != std::align_val_t{}) return _aligned_free(block);
#endif
    DAUB_REAL(free)(block);
}

}  // namespace
}  // namespace daub::host

using daub::host::allocate;
using daub::host::allocateOrThrow;
using daub::host::release;
using std::align_val_t;
using std::nothrow_t;
using std::size_t;

#define DAUB_REQUEST(size) (daub::host::AllocationRequest{size, __builtin_return_address(0)})

// Every form is replaced: AddressSanitizer's own do not fall back on the plain ones.
// clang-format off
void* operator new(size_t n) { return allocateOrThrow(DAUB_REQUEST(n)); }
void* operator new[](size_t n) { return allocateOrThrow(DAUB_REQUEST(n)); }
void* operator new(size_t n, align_val_t a) { return allocateOrThrow(DAUB_REQUEST(n), a); }
void* operator new[](size_t n, align_val_t a) { return allocateOrThrow(DAUB_REQUEST(n), a); }
void* operator new(size_t n, const nothrow_t&) noexcept { return allocate(DAUB_REQUEST(n)); }
void* operator new[](size_t n, const nothrow_t&) noexcept { return allocate(DAUB_REQUEST(n)); }
void* operator new(size_t n, align_val_t a, const nothrow_t&) noexcept { return allocate(DAUB_REQUEST(n), a); }
void* operator new[](size_t n, align_val_t a, const nothrow_t&) noexcept { return allocate(DAUB_REQUEST(n), a); }

void operator delete(void* p) noexcept { release(p); }
void operator delete[](void* p) noexcept { release(p); }
void operator delete(void* p, size_t) noexcept { release(p); }
void operator delete[](void* p, size_t) noexcept { release(p); }
void operator delete(void* p, align_val_t a) noexcept { release(p, a); }
void operator delete[](void* p, align_val_t a) noexcept { release(p, a); }
void operator delete(void* p, size_t, align_val_t a) noexcept { release(p, a); }
void operator delete[](void* p, size_t, align_val_t a) noexcept { release(p, a); }
void operator delete(void* p, const nothrow_t&) noexcept { release(p); }
void operator delete[](void* p, const nothrow_t&) noexcept { release(p); }
void operator delete(void* p, align_val_t a, const nothrow_t&) noexcept { release(p, a); }
void operator delete[](void* p, align_val_t a, const nothrow_t&) noexcept { release(p, a); }
// clang-format on

#ifdef DAUB_WRAPS_MALLOC
// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

void* __wrap_malloc(size_t size) { return allocate(DAUB_REQUEST(size)); }

void* __wrap_calloc(size_t count, size_t size) {
    const size_t total = size != 0 && count > SIZE_MAX / size ? SIZE_MAX : count * size;
    return daub::host::observed(DAUB_REQUEST(total), [&] { return __real_calloc(count, size); });
}

void* __wrap_realloc(void* block, size_t size) {
    if (size == 0 && block != nullptr) {
        release(block);
        return nullptr;
    }
    return daub::host::observed(DAUB_REQUEST(size), [&] {
        void* moved = __real_realloc(block, size);
        if (moved != nullptr) daub::host::tellFree(block);
        return moved;
    });
}

void* __wrap_aligned_alloc(size_t alignment, size_t size) {
    return allocate(DAUB_REQUEST(size), align_val_t{alignment});
}

int __wrap_posix_memalign(void** block, size_t alignment, size_t size) {
    int error = ENOMEM;
    daub::host::observed(DAUB_REQUEST(size), [&] {
        error = __real_posix_memalign(block, alignment, size);
        return error == 0 ? *block : nullptr;
    });
    return error;
}

char* __wrap_strdup(const char* text) {
    const size_t size = std::strlen(text) + 1;
    void* copy = allocate(DAUB_REQUEST(size));
    return static_cast<char*>(copy == nullptr ? nullptr : std::memcpy(copy, text, size));
}

void __wrap_free(void* block) { release(block); }

}  // extern "C"
// NOLINTEND(readability-identifier-naming)
#endif

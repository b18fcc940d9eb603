// Shows a thread its own use of the heap: every form of `new`, and on Linux the program's own calls
// of malloc and its family. What a shared library takes with malloc for itself is not seen.
#pragma once

#include <cstddef>

namespace daub::host {

struct AllocationRequest {
    std::size_t size = 0;
    const void* caller = nullptr;  ///< the return address of `new` or malloc
};

/// While one lives, it hears of the thread that made it. What it allocates when told is not seen.
class AllocationObserver {
public:
    AllocationObserver(const AllocationObserver&) = delete;
    AllocationObserver& operator=(const AllocationObserver&) = delete;

    /// False makes the allocation fail.
    virtual bool admit(const AllocationRequest& request) = 0;
    virtual void onAllocate(const void* /*block*/, std::size_t /*size*/) {}
    /// Also for a block that was allocated before the observer was made.
    virtual void onFree(const void* /*block*/) {}

protected:
    AllocationObserver() = default;
    ~AllocationObserver() = default;

    /// The last step of a constructor and the first of a destructor.
    void startObserving();
    void stopObserving();

private:
    friend struct Observers;
    AllocationObserver* next_ = nullptr;
};

/// While one lives, no observer hears of this thread: for the simulator's work on a game's behalf.
class Unobserved {
public:
    Unobserved();
    ~Unobserved();
    Unobserved(const Unobserved&) = delete;
    Unobserved& operator=(const Unobserved&) = delete;

private:
    bool wasHidden_;
};

/// For tests: `AllocationCounter counter; play(); EXPECT_EQ(counter.count(), 0);`.
class AllocationCounter final : private AllocationObserver {
public:
    AllocationCounter() { startObserving(); }
    ~AllocationCounter() { stopObserving(); }

    long count() const { return count_; }
    std::size_t bytes() const { return bytes_; }

private:
    bool admit(const AllocationRequest& request) override {
        count_ = count_ + 1;
        bytes_ = bytes_ + request.size;
        return true;
    }

    // Volatile, as the compiler takes it that malloc changes no variable of the program's.
    volatile long count_ = 0;
    volatile std::size_t bytes_ = 0;
};

}  // namespace daub::host

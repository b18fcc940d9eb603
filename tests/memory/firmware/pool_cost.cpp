// Counts the instructions of a pool's acquire and release, the call and return included, for every
// slot of a small pool and a large one, fresh and reused. The count repeats exactly under QEMU.
#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>

#include "daub/memory/pool.h"
#include "support/instructions.h"

namespace {

using daub::test::instructionsSoFar;

constexpr std::uint32_t kLimit = 30;

/// Its size is not a power of two, and its constructor stores one word.
struct Bullet {
    explicit Bullet(int damage) { words[0] = damage; }
    std::array<int, 3> words;
};

[[gnu::noinline, gnu::used]] Bullet* acquire(daub::Pool<Bullet>& pool, int damage) {
    return pool.acquire(damage);
}
[[gnu::noinline, gnu::used]] bool release(daub::Pool<Bullet>& pool, Bullet* bullet) {
    return pool.release(bullet);
}

/// Its arguments are already where the callee wants them.
template <auto Function, class Argument>
[[gnu::noinline, gnu::used]] auto counted(daub::Pool<Bullet>& pool, Argument argument,
                                          std::uint32_t& most) {
    const std::uint32_t before = instructionsSoFar();
    const auto result = Function(pool, argument);
    most = std::max(most, instructionsSoFar() - before - 1);
    return result;
}

template <std::size_t Capacity>
bool isCheap() {
    static daub::PoolOf<Bullet, Capacity> pool;
    static std::array<Bullet*, Capacity> bullets;
    std::uint32_t mostToAcquire = 0;
    std::uint32_t mostToRelease = 0;
    for (int round = 0; round < 2; ++round) {
        for (Bullet*& bullet : bullets) bullet = counted<acquire>(pool, round, mostToAcquire);
        for (std::size_t i = 0; i < Capacity; ++i) {
            if (!counted<release>(pool, bullets[i * 7 % Capacity], mostToRelease)) return false;
        }
    }
    std::printf("capacity %d: acquire %d, release %d instructions at most\n", pool.capacity(),
                static_cast<int>(mostToAcquire), static_cast<int>(mostToRelease));
    return std::min(mostToAcquire, mostToRelease) > 0 &&
           std::max(mostToAcquire, mostToRelease) < kLimit;
}

}  // namespace

int main() {
    const bool isSmallCheap = isCheap<16>();
    return isCheap<4096>() && isSmallCheap ? 0 : 1;
}

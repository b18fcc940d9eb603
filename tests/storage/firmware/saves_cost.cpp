// Counts the instructions that saves take, apart from the flash's own time, for a few keys and
// many.
#include <cinttypes>
#include <cstdint>
#include <cstdio>

#include "../../../bench/rv32/chip.h"
#include "daub/base/text.h"
#include "daub/storage/saves.h"
#include "storage/one_block.h"

namespace {

using namespace daub;

template <class Work>
std::uint32_t costOf(Work work) {
    const std::uint32_t before = bench::instructionCount();
    work();
    return bench::instructionCount() - before;
}

bool isCheap(int keys) {
    test::OneBlock<4096> storage;
    SavesOf<4096> first(storage, "game");
    for (int i = 0; i < keys; ++i) first.setInt(Text<>("key", Padded{i, 3}), i);
    const std::uint32_t toSave = costOf([&] { first.save(); });

    SavesOf<4096> second(storage, "game");
    const Text<> last("key", Padded{keys - 1, 3});
    int found = 0;
    const std::uint32_t toLoad = costOf([&] { second.status(); });
    const std::uint32_t toGet = costOf([&] { found = second.getInt(last); });
    std::printf("%d keys in %zu bytes: load %" PRIu32 ", get the last %" PRIu32 ", save %" PRIu32
                " instructions\n",
                keys, second.bytesUsed(), toLoad, toGet, toSave);
    return found == keys - 1 && toLoad + toGet + toSave < 1000 + 60 * second.bytesUsed();
}

}  // namespace

int main() { return isCheap(4) && isCheap(256) ? 0 : 1; }

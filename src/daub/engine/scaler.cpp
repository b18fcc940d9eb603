#include "daub/engine/scaler.h"

#include <cstdint>
#include <new>
#include <type_traits>

namespace daub::detail {
namespace {

static_assert(std::is_trivially_destructible_v<ScaledDisplay>, "the engine never destroys it");

Display& open(Span<std::byte> memory, Display& panel, Resolution resolution) {
    const std::size_t padding =
        (0 - reinterpret_cast<std::uintptr_t>(memory.data())) % alignof(ScaledDisplay);
    return *new (memory.data() + padding) ScaledDisplay(panel, resolution);
}

void toScreen(const Display& opened, RawInput& input) {
    for (std::optional<Point>* point : {&input.pointer, &input.secondFinger}) {
        if (*point)
            *point = static_cast<const ScaledDisplay&>(opened).viewport().toLogical(**point);
    }
}

}  // namespace

const Scaler kScaler = {open, toScreen};

}  // namespace daub::detail

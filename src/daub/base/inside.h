// The memory of a type that is sized by template arguments, such as `ScreenOf<240, 240>`.
#pragma once

#include <array>
#include <cstddef>

namespace daub::detail {

/// A base class, so that the memory is there before the class that uses it, and after.
template <class T, std::size_t Count, std::size_t Alignment = alignof(T)>
struct Inside {
    alignas(Alignment) std::array<T, Count> inside;
};

}  // namespace daub::detail

// Builds an object in memory that is already there.
#pragma once

#include <new>
#include <type_traits>
#include <utility>

namespace daub::detail {

/// Calls a constructor if one takes these arguments, and fills a plain struct's members otherwise.
template <class T, class... Args>
T* construct(void* place, Args&&... args) {
    if constexpr (std::is_constructible_v<T, Args...>) {
        return ::new (place) T(std::forward<Args>(args)...);
    } else {
        return ::new (place) T{std::forward<Args>(args)...};
    }
}

}  // namespace daub::detail

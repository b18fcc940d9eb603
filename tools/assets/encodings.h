// The ways in which editors wrap bytes and text.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace daub::convert {

/// From zlib or gzip, or from Zstandard. The data must hold exactly `size` bytes.
std::string inflateExactly(std::string_view packed, std::size_t size);
std::string unzstdExactly(std::string_view packed, std::size_t size);

/// White space is passed over.
std::string fromBase64(std::string_view text);

bool startsWith(std::string_view text, std::string_view prefix);
std::string_view withoutByteOrderMark(std::string_view text);
/// Refuses anything but UTF-8.
std::u32string fromUtf8(std::string_view text);

/// The number in `size` bytes, the lowest first.
inline std::uint32_t littleEndian(const char* bytes, int size) {
    std::uint32_t value = 0;
    while (size-- > 0) value = value << 8 | static_cast<unsigned char>(bytes[size]);
    return value;
}

}  // namespace daub::convert

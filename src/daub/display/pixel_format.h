// How palette indices become the bytes that a colour panel takes.
//
// A format is a constant that points to its code, so a program holds only the formats it names.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "daub/base/geometry.h"
#include "daub/display/rgb565.h"

namespace daub {

namespace detail {

/// What a format keeps from one piece of a window to the next.
struct Encoding {
    const ColorTable* colors = nullptr;
    std::uint16_t* table = nullptr;     ///< the format's own form of the palette
    std::optional<std::uint16_t> held;  ///< a 12-bit pixel that waits for its partner
};

inline std::size_t encode16(const Strip& pixels, const Rect& area, Encoding& encoding,
                            std::uint8_t* out) {
    const auto bytes =
        static_cast<std::size_t>(area.width) * 2 * static_cast<std::size_t>(area.height);
    encodeRgb565(pixels, area, *encoding.colors, reinterpret_cast<std::uint16_t*>(out));
    return bytes;
}
std::size_t encode12(const Strip& pixels, const Rect& area, Encoding& encoding, std::uint8_t* out);
std::size_t encode18(const Strip& pixels, const Rect& area, Encoding& encoding, std::uint8_t* out);
void fillTable12(Encoding& encoding);

}  // namespace detail

struct PixelFormat {
    int wireBits;  ///< of one pixel
    std::uint8_t colmod;
    std::size_t tableBytes;
    /// Writes `area` row by row, and returns the number of bytes.
    std::size_t (*encode)(const Strip& pixels, const Rect& area, detail::Encoding& encoding,
                          std::uint8_t* out);
    void (*fillTable)(detail::Encoding& encoding);  ///< null if there is no table
};

inline constexpr PixelFormat kRgb565{16, 0x55, 0, detail::encode16, nullptr};
/// Two pixels in three bytes: a quarter less bus time, and the top four bits of each channel.
inline constexpr PixelFormat kRgb444{12, 0x53, sizeof(ColorTable), detail::encode12,
                                     detail::fillTable12};
/// Three bytes a pixel, for controllers that take nothing smaller.
inline constexpr PixelFormat kRgb666{24, 0x66, 0, detail::encode18, nullptr};

}  // namespace daub

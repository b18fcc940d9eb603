#include "encodings.h"

#define ZLIB_CONST
#include <utf8proc.h>
#include <zlib.h>
#include <zstd.h>

#include "session.h"

namespace daub::convert {

std::string inflateExactly(std::string_view packed, std::size_t size) {
    constexpr int kZlibOrGzip = MAX_WBITS + 32;
    std::string bytes(size, '\0');
    z_stream stream = {};
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(size);
    if (inflateInit2(&stream, kZlibOrGzip) != Z_OK) throw std::bad_alloc();
    const int status = inflate(&stream, Z_FINISH);
    const std::string cause = stream.msg != nullptr ? stream.msg : "it has the wrong length";
    inflateEnd(&stream);
    if (status != Z_STREAM_END || stream.avail_out != 0) {
        fail("compressed data is damaged: ", cause);
    }
    return bytes;
}

std::string unzstdExactly(std::string_view packed, std::size_t size) {
    std::string bytes(size, '\0');
    const std::size_t result = ZSTD_decompress(bytes.data(), size, packed.data(), packed.size());
    if (result != size) {
        fail("compressed data is damaged: ",
             ZSTD_isError(result) != 0 ? ZSTD_getErrorName(result) : "it has the wrong length");
    }
    return bytes;
}

std::string fromBase64(std::string_view text) {
    constexpr std::string_view kDigits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string bytes;
    std::size_t bits = 0;
    int count = 0;
    for (const char letter : text) {
        if (std::string_view("= \t\r\n").find(letter) != std::string_view::npos) continue;
        const std::size_t digit = kDigits.find(letter);
        if (digit == std::string_view::npos) fail(quote({&letter, 1}), " is not base64");
        bits = bits << 6 | digit;
        count += 6;
        if (count >= 8) bytes += static_cast<char>(bits >> (count -= 8));
    }
    return bytes;
}

bool startsWith(std::string_view text, std::string_view prefix) {
    return text.substr(0, prefix.size()) == prefix;
}

std::string_view withoutByteOrderMark(std::string_view text) {
    return text.substr(startsWith(text, "\xEF\xBB\xBF") ? 3 : 0);
}

std::u32string fromUtf8(std::string_view text) {
    std::u32string codes;
    while (!text.empty()) {
        utf8proc_int32_t code = 0;
        const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                             static_cast<utf8proc_ssize_t>(text.size()), &code);
        if (length <= 0) fail("has text that is not UTF-8; save it as UTF-8");
        codes += static_cast<char32_t>(code);
        text.remove_prefix(static_cast<std::size_t>(length));
    }
    return codes;
}

}  // namespace daub::convert

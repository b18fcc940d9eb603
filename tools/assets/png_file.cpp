// PNG through libpng's low-level interface, which leaves the stored colours alone: its simplified
// one applies gamma, which no pixel editor does.
#include "png_file.h"

#include <png.h>

#include <csetjmp>
#include <cstring>

#include "encodings.h"
#include "readers.h"

namespace daub::convert {
namespace {

// libpng reports an error by a long jump, so the steps that `guarded` runs hold nothing that has a
// destructor.
class Codec {
public:
    explicit Codec(bool isReader)
        : png((isReader ? png_create_read_struct : png_create_write_struct)(PNG_LIBPNG_VER_STRING,
                                                                            this, onError, ignore)),
          info(png_create_info_struct(png)),
          isReader_(isReader) {
        if (info == nullptr) throw std::bad_alloc();
    }
    Codec(const Codec&) = delete;
    Codec& operator=(const Codec&) = delete;
    ~Codec() {
        if (isReader_) {
            png_destroy_read_struct(&png, &info, nullptr);
        } else {
            png_destroy_write_struct(&png, &info);
        }
    }

    template <class Steps>
    void guarded(Steps steps) {
        if (setjmp(png_jmpbuf(png)) != 0) fail(isReader_ ? "damaged PNG: " : "PNG: ", cause_);
        steps();
    }

    png_structp png;
    png_infop info;

private:
    static void onError(png_structp png, png_const_charp message) {
        static_cast<Codec*>(png_get_error_ptr(png))->cause_ = message;
        png_longjmp(png, 1);
    }
    static void ignore(png_structp /*png*/, png_const_charp /*message*/) {}

    bool isReader_;
    std::string cause_;
};

void takeBytes(png_structp png, png_bytep bytes, std::size_t count) {
    auto& rest = *static_cast<std::string_view*>(png_get_io_ptr(png));
    if (count > rest.size()) png_error(png, "the file is cut off");
    std::memcpy(bytes, rest.data(), count);
    rest.remove_prefix(count);
}

void putBytes(png_structp png, png_bytep bytes, std::size_t count) {
    static_cast<std::string*>(png_get_io_ptr(png))->append(reinterpret_cast<char*>(bytes), count);
}

std::vector<Rgba> paletteOf(const Codec& codec) {
    if (png_get_color_type(codec.png, codec.info) != PNG_COLOR_TYPE_PALETTE) return {};
    png_colorp colors = nullptr;
    png_bytep alphas = nullptr;
    int count = 0;
    int alphaCount = 0;
    png_get_PLTE(codec.png, codec.info, &colors, &count);
    png_get_tRNS(codec.png, codec.info, &alphas, &alphaCount, nullptr);
    std::vector<Rgba> palette;
    for (int i = 0; i < count; ++i) {
        palette.push_back(Rgba::of(colors[i].red, colors[i].green, colors[i].blue,
                                   i < alphaCount ? alphas[i] : 255));
    }
    return palette;
}

}  // namespace

bool isPng(std::string_view bytes) { return startsWith(bytes, "\x89PNG"); }

SourceSprite readPng(Session& session, std::string_view bytes) {
    Codec codec(true);
    std::string_view rest = bytes;
    codec.guarded([&] {
        png_set_read_fn(codec.png, &rest, takeBytes);
        png_set_user_limits(codec.png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
        // Skips all but the pixels, the palette and the transparency, which must be whole.
        png_set_keep_unknown_chunks(codec.png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
        png_set_crc_action(codec.png, PNG_CRC_ERROR_QUIT, PNG_CRC_ERROR_QUIT);
        png_read_info(codec.png, codec.info);
    });
    if (bytes.substr(0, bytes.size() - rest.size()).find(std::string_view("\0\0\0\bacTL", 8)) !=
        std::string_view::npos) {
        session.note("only the still picture of this animated PNG is taken; export a sheet");
    }

    SourceSprite sprite;
    sprite.palette = paletteOf(codec);
    Picture& picture = sprite.frames.emplace_back(
        session, Size{static_cast<int>(png_get_image_width(codec.png, codec.info)),
                      static_cast<int>(png_get_image_height(codec.png, codec.info))});
    std::vector<png_bytep> rows;
    for (int y = 0; y < picture.size.height; ++y) rows.push_back(&picture.at(0, y).r);
    codec.guarded([&] {
        png_set_expand(codec.png);
        png_set_strip_16(codec.png);
        png_set_gray_to_rgb(codec.png);
        png_set_add_alpha(codec.png, 0xFF, PNG_FILLER_AFTER);
        png_set_interlace_handling(codec.png);
        png_read_update_info(codec.png, codec.info);
        png_read_image(codec.png, rows.data());
        png_read_end(codec.png, nullptr);
    });
    return sprite;
}

std::string encodePng(const IndexedPicture& picture) {
    Codec codec(false);
    std::string bytes;
    std::vector<Rgba> row(static_cast<std::size_t>(picture.size.width));
    codec.guarded([&] {
        png_set_write_fn(codec.png, &bytes, putBytes, [](png_structp /*png*/) {});
        png_set_user_limits(codec.png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
        png_set_IHDR(codec.png, codec.info, picture.size.width, picture.size.height, 8,
                     PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                     PNG_FILTER_TYPE_DEFAULT);
        png_set_filter(codec.png, 0, PNG_FILTER_NONE);
        png_set_compression_level(codec.png, 2);
        png_write_info(codec.png, codec.info);
        for (int y = 0; y < picture.size.height; ++y) {
            for (int x = 0; x < picture.size.width; ++x) row[x] = picture.at(x, y);
            png_write_row(codec.png, &row[0].r);
        }
        png_write_end(codec.png, nullptr);
    });
    return bytes;
}

}  // namespace daub::convert

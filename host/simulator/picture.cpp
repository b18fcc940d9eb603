#include "simulator/picture.h"

#include <png.h>

#include <algorithm>

#include "desktop/draft.h"

namespace daub::host {

Painting::Painting(Size size)
    : size_(size),
      quads_(static_cast<std::size_t>((size.width + 3) / 4) * size.height),
      strip_{quads_.data(), 0, 0, size.height} {}

void Painting::paint(DrawFunction draw) {
    std::fill(quads_.begin(), quads_.end(), 0);
    paintDirectly(draw, size_, strip_, {0, 0, size_.width, size_.height});
}

Picture photograph(const Glass& glass) {
    Picture picture(glass.size());
    std::vector<Rgb565> colors(picture.pixels.size());
    glass.read(picture.bounds(), colors.data());
    std::transform(colors.begin(), colors.end(), picture.pixels.begin(),
                   [](Rgb565 color) { return color.rgb888(); });
    return picture;
}

void savePng(const Picture& picture, const std::filesystem::path& file) {
    Draft draft(file);
    std::vector<std::uint8_t> bytes;
    bytes.reserve(picture.pixels.size() * 3);
    for (const std::uint32_t pixel : picture.pixels) {
        for (const int shift : {16, 8, 0})
            bytes.push_back(static_cast<std::uint8_t>(pixel >> shift));
    }
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = static_cast<png_uint_32>(picture.size.width);
    image.height = static_cast<png_uint_32>(picture.size.height);
    image.format = PNG_FORMAT_RGB;

    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::vector<std::uint8_t> png(size);
    if (png_image_write_to_memory(&image, png.data(), &size, 0, bytes.data(), 0, nullptr) == 0) {
        draft.fail(image.message);
    }
    draft.write({png.data(), size});
    draft.commit();
}

}  // namespace daub::host

#include "preview.h"

#include <utf8proc.h>

#include <algorithm>

#include "daub/render/screen.h"

namespace daub::convert {
namespace {

constexpr std::int64_t kMostPixels = 1 << 30;
constexpr int kGlyphsPerLine = 32;

Sheet sheetOf(const Art& art) { return Sheet(tableOf(art.words), art.ink); }

// No art uses entry 0, so a pixel that keeps it was not drawn.
IndexedPicture paint(const Bundle& bundle, const Rect& frame, DrawFunction draw) {
    if (frame.isEmpty() || area(frame.size()) > kMostPixels) {
        fail("a preview of ", frame.size(), " is outside the limits of 1 to ", kMostPixels,
             " pixels");
    }
    IndexedPicture picture = {
        frame.size(), std::vector<std::uint8_t>(static_cast<std::size_t>(area(frame.size()))), {}};
    for (const Rgb565 color : bundle.palette) {
        const auto hex = static_cast<int>(color.rgb888());
        picture.palette.push_back(Rgba::of(hex >> 16, hex >> 8, hex));
    }
    picture.palette[0] = {};

    // A map can be larger than any screen, so the camera goes over it.
    constexpr int kSide = 512;
    std::vector<std::uint32_t> quads(kSide * kSide / 4);
    const Strip strip = {quads.data(), 0, 0, kSide};
    for (int top = 0; top < frame.height; top += kSide) {
        for (int left = 0; left < frame.width; left += kSide) {
            const Rect piece = {0, 0, std::min(kSide, frame.width - left),
                                std::min(kSide, frame.height - top)};
            std::fill(quads.begin(), quads.end(), 0);
            paintDirectly(
                [&](Renderer& r) {
                    r.setCamera(frame.origin() + Point{left, top});
                    draw(r);
                },
                piece.size(), strip, piece);
            for (int y = 0; y < piece.height; ++y) {
                std::uint8_t* row =
                    &picture.pixels[static_cast<std::size_t>(top + y) * frame.width + left];
                for (int x = 0; x < piece.width; ++x) row[x] = strip.at(x, y);
            }
        }
    }
    return picture;
}

IndexedPicture previewSprite(const Bundle& bundle, const SourceSprite& sprite, int frame) {
    const Sheet sheet = sheetOf(bundle.arts[bundle.spriteArts.at(&sprite)]);
    if (frame < 0 || frame >= sheet.count()) {
        fail("has no frame ", frame, "; the last is ", sheet.count() - 1);
    }
    const Image image = sheet[frame];
    return paint(bundle, {0, 0, image.width(), image.height()},
                 [&](Renderer& r) { r.drawSprite(image, 0, 0); });
}

IndexedPicture previewFont(const Bundle& bundle, const SourceFont& source, std::string text) {
    const FontData data = bundle.fonts.at(&source).data();
    const Font font(detail::Trust{}, data);
    if (text.empty()) {
        int count = 0;
        for (const SourceGlyph& glyph : source.glyphs) {
            if (glyph.code == 0 || glyph.code == '\n' || glyph.code == '\r') continue;
            if (count > 0 && count % kGlyphsPerLine == 0) text += '\n';
            utf8proc_uint8_t bytes[4];
            text.append(bytes, bytes + utf8proc_encode_char(
                                           static_cast<utf8proc_int32_t>(glyph.code), bytes));
            ++count;
        }
    }
    const Size size = font.measure(text);
    return paint(bundle, {0, 0, std::max(size.width, 1), std::max(size.height, 1)},
                 [&](Renderer& r) { r.drawText(text, 0, 0, Color::White, {font}); });
}

// Without parallax, as the editors export a map.
IndexedPicture previewLevel(const Bundle& bundle, const SourceLevel& source, std::uint32_t time) {
    std::vector<TileSet> tileSets;
    for (const PackedTileSet& set : bundle.tileSets) {
        tileSets.push_back({sheetOf(bundle.arts[set.art]), tableOf(set.steps), {}, set.offset});
    }
    std::vector<Layer> layers;
    std::vector<std::vector<MapObject>> objects;
    for (const SourceLayer& each : source.layers) {
        const PackedLayer& packed = bundle.layers.at(&each);
        Layer& layer = layers.emplace_back();
        if (packed.tileSet) {
            layer.tiles = tileSets[*packed.tileSet];
            layer.cells = Cells(tableOf(packed.cells), each.size.width, tableOf(packed.looks));
            layer.projection = projectionOf(each.grid);
        }
        layer.offset = packed.offset;
        layer.wrap = each.wrap;
        layer.opacity = static_cast<std::uint8_t>(packed.opacity);
        layer.isVisible = each.isVisible;

        objects.emplace_back();
        for (const SourceObject& object : each.objects) {
            MapObject& shown = objects.back().emplace_back();
            shown.isVisible = object.isVisible;
            shown.artPosition = object.artPosition;
            if (object.art) shown.art = &tileSets[bundle.objectTileSets.at(object.art.get())];
        }
        layer.objects = objects.back();
    }
    Level level;
    level.layers = layers;
    return paint(bundle, source.frame, [&](Renderer& r) {
        r.setTime(time);
        level.draw(r);
    });
}

}  // namespace

IndexedPicture drawPreview(const Bundle& bundle, const PreviewOptions& options) {
    const SourceAsset& asset = bundle.assets.at(0);
    if (asset.kind == SourceAsset::Kind::Sprite) {
        return previewSprite(bundle, asset.sprite, options.frame);
    }
    if (asset.kind == SourceAsset::Kind::Font) return previewFont(bundle, asset.font, options.text);
    std::string names;
    for (const SourceLevel& level : asset.levels) {
        if (options.level.empty() || level.name == options.level) {
            return previewLevel(bundle, level, options.time);
        }
        names += " " + quote(level.name);
    }
    fail("has no level ", quote(options.level), ", only", names);
}

}  // namespace daub::convert

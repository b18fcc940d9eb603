// Aseprite's own format: a header, then frames, each a run of chunks. A frame is composed as soon
// as it has been read, since its cels may link only to earlier ones.
#include <algorithm>

#include "encodings.h"
#include "readers.h"

namespace daub::convert {
namespace {

// Takes little-endian fields, and refuses to pass the end.
class Fields {
public:
    explicit Fields(std::string_view bytes) : rest_(bytes) {}

    std::string_view bytes(std::size_t count) {
        if (count > rest_.size()) fail("is cut off or damaged: a part runs past its end");
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(count);
        return taken;
    }
    std::string_view rest() const { return rest_; }
    void skip(std::size_t count) { bytes(count); }
    int byte() { return static_cast<int>(littleEndian(bytes(1).data(), 1)); }
    int word() { return static_cast<int>(littleEndian(bytes(2).data(), 2)); }
    int signedWord() { return static_cast<std::int16_t>(word()); }
    std::uint32_t dword() { return littleEndian(bytes(4).data(), 4); }
    int coordinate() { return toPixel(static_cast<std::int32_t>(dword())); }
    Size size() { return {word(), word()}; }
    Rect rect() { return {coordinate(), coordinate(), coordinate(), coordinate()}; }
    std::string text() { return std::string(bytes(static_cast<std::size_t>(word()))); }
    /// A part that opens with its own length.
    Fields part() { return Fields(bytes(std::size_t{dword()} - 4)); }

private:
    std::string_view rest_;
};

struct AseLayer {
    bool isGroup = false;
    bool isShown = false;
    bool isBackground = false;
    int opacity = 255;
    Blend mode = Blend::Normal;
    std::uint32_t tileSet = 0;
    std::vector<int> groups;  ///< those that it is in, from the outermost
};

struct AseTileSet {
    Size tile;
    std::uint32_t count = 0;
    std::string pixels;
};

struct CelImage {
    Size size;  ///< in pixels, or in tiles
    std::string bytes;
    int bytesPerTile = 0;  ///< 0 for pixels
    std::uint32_t idMask = 0;
    std::uint32_t flipMasks[3] = {};  ///< in the order of `Flip`'s bits
};

struct Cel {
    int layer = 0;
    Point position;
    int opacity = 255;
    int zIndex = 0;
    std::shared_ptr<const CelImage> image;
};

class AsepriteReader {
public:
    AsepriteReader(Session& session, const std::optional<std::string>& onlyLayer)
        : session_(session), onlyLayer_(onlyLayer) {}

    SourceSprite read(Fields file) {
        const int frameCount = readHeader(Fields(file.bytes(128)));
        for (int i = 0; i < frameCount; ++i) {
            readFrame(file.part());
            sprite_.frames.push_back(compose());
            if (i == 0 && bytesPerPixel_ == 1) keepPalette();
        }
        if (onlyLayer_ && !hasOnlyLayer_) fail("has no layer ", quote(*onlyLayer_));
        if (frameCount > 1) addClip({"all", 0, frameCount - 1, 0, 0});
        for (const Tag& tag : tags_) addClip(tag);
        sprite_.isSheet = !sprite_.clips.empty();
        return std::move(sprite_);
    }

private:
    struct Tag {
        std::string name;
        int first;
        int last;
        int direction;  ///< bit 0 reverses; bit 1 goes there and back
        int repeats;    ///< 0 is for ever
    };

    static constexpr std::uint32_t kHasLayerOpacity = 1;
    static constexpr std::uint32_t kComposesGroups = 2;

    int readHeader(Fields header) {
        header.skip(6);
        const int frameCount = header.word();
        size_ = header.size();
        const int depth = header.word();
        flags_ = header.dword();
        defaultDuration_ = header.word();
        header.skip(8);
        transparentIndex_ = header.byte();
        header.skip(5);
        const Size ratio = {header.byte(), header.byte()};
        if (area(ratio) != 0 && ratio.width != ratio.height) {
            session_.note(cat("its pixels of ", ratio, " are drawn square"));
        }
        if (depth != 8 && depth != 16 && depth != 32) fail("has an unknown depth of ", depth);
        if (frameCount == 0) fail("has no frames");
        bytesPerPixel_ = depth / 8;
        session_.spendPixels(size_, frameCount);
        return frameCount;
    }

    void readFrame(Fields frame) {
        if (frame.word() != 0xF1FA) fail("frame ", durations_.size() + 1, " is damaged");
        const auto oldCount = static_cast<std::uint32_t>(frame.word());
        const int duration = frame.word();
        durations_.push_back(duration > 0 ? duration : defaultDuration_);
        frame.skip(2);
        const std::uint32_t count = frame.dword();
        cels_.emplace_back();
        for (std::uint32_t i = 0; i < (count != 0 ? count : oldCount); ++i) readChunk(frame.part());
    }

    void readChunk(Fields chunk) {
        switch (const int type = chunk.word()) {
            case 0x0004: return readOldPalette(chunk, 255);
            case 0x0011: return readOldPalette(chunk, 63);
            case 0x2004: return readLayer(chunk);
            case 0x2005: return readCel(chunk);
            case 0x2018: return readTags(chunk);
            case 0x2019: return readPalette(chunk);
            case 0x2022: return readSlice(chunk);
            case 0x2023: return readTileSet(chunk);
            case 0x2020:
                // A colour alone only marks a layer or tag in the editor.
                if ((chunk.dword() & ~2U) != 0) session_.note("user data is left out");
                return;
            case 0x2006:  // a reference layer's exact bounds
            case 0x2007:  // the colour profile
            case 0x2008:  // the names of external files
            case 0x2016:  // a selection
            case 0x2017: return;
            default: session_.note(cat("a chunk of unknown type ", type, " is left out"));
        }
    }

    void setColor(std::size_t index, Rgba color) {
        if (index >= kPaletteSize) return;  // no pixel can name it
        palette_.resize(std::max(palette_.size(), index + 1));
        palette_[index] = color;
    }

    void readOldPalette(Fields chunk, int most) {
        if (hasNewPalette_) return;
        const auto channel = [&] {
            const int value = chunk.byte() & most;
            return most == 255 ? value : value << 2 | value >> 4;
        };
        std::size_t index = 0;
        for (int packets = chunk.word(); packets > 0; --packets) {
            index += static_cast<std::size_t>(chunk.byte());
            const int count = chunk.byte();
            for (int i = 0; i < (count == 0 ? 256 : count); ++i) {
                const int rgb[] = {channel(), channel(), channel()};
                setColor(index++, Rgba::of(rgb[0], rgb[1], rgb[2]));
            }
        }
    }

    void readPalette(Fields chunk) {
        hasNewPalette_ = true;
        chunk.skip(4);
        const std::size_t first = chunk.dword();
        const std::size_t last = chunk.dword();
        chunk.skip(8);
        for (std::size_t index = first; index <= last; ++index) {
            const bool hasName = (chunk.word() & 1) != 0;
            const char* color = chunk.bytes(4).data();
            setColor(index, Rgba::of(color[0], color[1], color[2], color[3]));
            if (hasName) chunk.text();
        }
    }

    void keepPalette() {
        sprite_.palette = palette_;
        const auto index = static_cast<std::size_t>(transparentIndex_);
        const bool hasBackground = !layers_.empty() && layers_[0].isBackground;
        if (index < palette_.size() && !hasBackground) sprite_.palette[index].a = 0;
    }

    void readLayer(Fields chunk) {
        const int flags = chunk.word();
        const int type = chunk.word();
        const auto depth = static_cast<std::size_t>(chunk.word());
        chunk.skip(4);
        const int mode = chunk.word();
        const int opacity = chunk.byte();
        chunk.skip(3);
        const std::string name = chunk.text();
        if (type > 2 || mode > static_cast<int>(Blend::Divide)) {
            fail("layer ", quote(name), " is of an unknown type or blend mode");
        }
        if (depth > openGroups_.size()) fail("layer ", quote(name), " is in no group");
        if (depth > Limits::kNesting) fail("groups nest past the limit of ", Limits::kNesting);
        openGroups_.resize(depth);
        session_.spendCells(static_cast<std::int64_t>(16 + depth));

        AseLayer layer;
        layer.isGroup = type == 1;
        layer.isBackground = (flags & 8) != 0;
        layer.opacity = (flags_ & kHasLayerOpacity) != 0 && !layer.isBackground ? opacity : 255;
        layer.mode = static_cast<Blend>(mode);
        layer.groups = openGroups_;
        if (type == 2) layer.tileSet = chunk.dword();

        const bool isVisible = (flags & 1) != 0;
        const bool isReference = (flags & 64) != 0;
        const bool isInShown = depth == 0 ? !onlyLayer_ : layers_[openGroups_.back()].isShown;
        layer.isShown = name == onlyLayer_ || (isVisible && !isReference && isInShown);
        hasOnlyLayer_ |= name == onlyLayer_;
        if (isInShown && !layer.isShown) {
            session_.note(cat(isReference ? "reference" : "hidden", " layer ", quote(name),
                              " is left out; :layer=NAME takes one alone"));
        }
        if (layer.isGroup) openGroups_.push_back(static_cast<int>(layers_.size()));
        layers_.push_back(std::move(layer));
    }

    void readTileSet(Fields chunk) {
        AseTileSet& set = tileSets_[chunk.dword()];
        const std::uint32_t flags = chunk.dword();
        set.count = chunk.dword();
        set.tile = chunk.size();
        chunk.skip(16);
        const std::string name = chunk.text();
        if ((flags & 2) == 0) fail("tile set ", quote(name), " is in another file; embed it");
        session_.spendPixels(set.tile, set.count);
        if ((flags & 1) != 0) chunk.skip(8);  // the file that it also links to
        if (set.count == 0) return;
        set.pixels = inflateExactly(chunk.bytes(chunk.dword()),
                                    byteCount(set.tile, bytesPerPixel_) * set.count);
    }

    static std::size_t byteCount(Size size, int bytesEach) {
        return static_cast<std::size_t>(area(size) * bytesEach);
    }

    void readCel(Fields chunk) {
        Cel cel;
        cel.layer = chunk.word();
        cel.position = {chunk.signedWord(), chunk.signedWord()};
        cel.opacity = chunk.byte();
        const int type = chunk.word();
        cel.zIndex = chunk.signedWord();
        chunk.skip(5);
        if (static_cast<std::size_t>(cel.layer) >= layers_.size() || layers_[cel.layer].isGroup) {
            fail("a cel is on layer ", cel.layer, ", which cannot hold it");
        }
        if (!layers_[cel.layer].isShown) return;

        if (type == 1) {
            const auto frame = static_cast<std::size_t>(chunk.word());
            if (frame + 1 >= cels_.size() || cels_[frame].count(cel.layer) == 0) {
                fail("a cel links to frame ", frame + 1, ", which is no earlier cel");
            }
            cel.image = cels_[frame][cel.layer].image;
        } else {
            cel.image = std::make_shared<CelImage>(readCelImage(chunk, type));
        }
        cels_.back()[cel.layer] = cel;
    }

    CelImage readCelImage(Fields chunk, int type) {
        if (type > 3) fail("a cel is of unknown type ", type);
        CelImage image;
        image.size = chunk.size();
        if (area(image.size) == 0) return image;
        session_.spendPixels(image.size);
        if (type == 3) {
            const int bits = chunk.word();
            if (bits != 8 && bits != 16 && bits != 32) fail("a tile takes ", bits, " bits");
            image.bytesPerTile = bits / 8;
            image.idMask = chunk.dword();
            for (std::uint32_t& mask : image.flipMasks) mask = chunk.dword();
            chunk.skip(10);
        }
        const std::size_t size =
            byteCount(image.size, type == 3 ? image.bytesPerTile : bytesPerPixel_);
        image.bytes =
            type == 0 ? std::string(chunk.bytes(size)) : inflateExactly(chunk.rest(), size);
        return image;
    }

    void readTags(Fields chunk) {
        const int count = chunk.word();
        chunk.skip(8);
        for (int i = 0; i < count; ++i) {
            Tag tag = {{}, chunk.word(), chunk.word(), chunk.byte(), chunk.word()};
            chunk.skip(10);
            tag.name = chunk.text();
            tags_.push_back(tag);
        }
    }

    void readSlice(Fields chunk) {
        const std::uint32_t keys = chunk.dword();
        const std::uint32_t flags = chunk.dword();
        chunk.skip(4);
        Slice slice;
        slice.name = chunk.text();
        if (keys == 0) return;
        if (keys > 1) session_.note(cat("slice ", quote(slice.name), " keeps only its first key"));
        chunk.skip(4);
        slice.bounds = chunk.rect();
        if ((flags & 1) != 0) slice.center = chunk.rect().moved(slice.bounds.origin());
        if ((flags & 2) != 0) {
            slice.pivot = Point{chunk.coordinate(), chunk.coordinate()} + slice.bounds.origin();
        }
        sprite_.slices.push_back(slice);
    }

    Picture decode(const char* bytes, Size size, const AseLayer& layer) const {
        Picture picture(session_, size);
        for (Rgba& pixel : picture.pixels) {
            const auto first = static_cast<unsigned char>(bytes[0]);
            if (bytesPerPixel_ == 4) {
                pixel = Rgba::of(first, bytes[1], bytes[2], bytes[3]);
            } else if (bytesPerPixel_ == 2) {
                pixel = Rgba::of(first, first, first, bytes[1]);
            } else if ((first != transparentIndex_ || layer.isBackground) &&
                       first < palette_.size()) {
                pixel = palette_[first];
            }
            bytes += bytesPerPixel_;
        }
        return picture;
    }

    void drawCel(Picture& canvas, const Cel& cel) const {
        const AseLayer& layer = layers_[cel.layer];
        const CelImage& image = *cel.image;
        const int opacity = scale255(cel.opacity, layer.opacity);
        if (area(image.size) == 0) return;
        if (image.bytesPerTile == 0) {
            canvas.draw(decode(image.bytes.data(), image.size, layer), cel.position, opacity,
                        layer.mode);
            return;
        }

        const auto found = tileSets_.find(layer.tileSet);
        if (found == tileSets_.end()) fail("tile set ", layer.tileSet, " is missing");
        const AseTileSet& set = found->second;
        session_.spendCells(area(image.size));
        for (int i = 0; i < area(image.size); ++i) {
            const std::uint32_t value = littleEndian(
                &image.bytes[static_cast<std::size_t>(i) * image.bytesPerTile], image.bytesPerTile);
            const std::uint32_t id = value & image.idMask;
            if (id >= set.count) continue;  // Aseprite draws nothing there
            int flip = 0;
            for (int bit = 0; bit < 3; ++bit) {
                if ((value & image.flipMasks[bit]) != 0) flip |= 1 << bit;
            }
            const Picture tile =
                decode(&set.pixels[byteCount(set.tile, bytesPerPixel_) * id], set.tile, layer);
            const Point place = {i % image.size.width * set.tile.width,
                                 i / image.size.width * set.tile.height};
            canvas.draw(flipped(session_, tile, static_cast<Flip>(flip)), cel.position + place,
                        opacity, layer.mode);
        }
    }

    Picture compose() const {
        std::vector<const Cel*> order;
        for (const auto& [layer, cel] : cels_.back()) order.push_back(&cel);
        std::sort(order.begin(), order.end(), [](const Cel* a, const Cel* b) {
            return std::pair(a->layer + a->zIndex, a->zIndex) <
                   std::pair(b->layer + b->zIndex, b->zIndex);
        });

        // Each open group has a canvas of its own, on top of the frame's.
        std::vector<Picture> canvases;
        canvases.emplace_back(session_, size_);
        std::vector<int> open;
        const auto enter = [&](const std::vector<int>& groups) {
            while (open.size() > groups.size() ||
                   !std::equal(open.begin(), open.end(), groups.begin())) {
                const AseLayer& group = layers_[open.back()];
                canvases[open.size() - 1].draw(canvases.back(), {}, group.opacity, group.mode);
                canvases.pop_back();
                open.pop_back();
            }
            open = groups;
            while (canvases.size() <= open.size()) canvases.emplace_back(session_, size_);
        };
        for (const Cel* cel : order) {
            if ((flags_ & kComposesGroups) != 0) enter(layers_[cel->layer].groups);
            drawCel(canvases.back(), *cel);
        }
        enter({});
        return std::move(canvases[0]);
    }

    void addClip(const Tag& tag) {
        // Aseprite can leave a tag hanging past the last frame.
        const int last = std::min(tag.last, static_cast<int>(durations_.size()) - 1);
        if (tag.direction > 3) fail("tag ", quote(tag.name), " has an unknown direction");
        if (tag.first > last) return session_.note(cat("tag ", quote(tag.name), " has no frames"));
        const int length = last - tag.first + 1;
        const bool turns = (tag.direction & 2) != 0 && length > 1;
        const std::int64_t passes = std::max(tag.repeats, 1);
        const std::int64_t count = turns ? passes * (length - 1) + 1 : passes * length;
        if (count > Clip::kMaxSteps) {
            fail("tag ", quote(tag.name), " is past the limit of ", Clip::kMaxSteps, " steps");
        }
        session_.spendCells(count);

        SourceClip& clip = sprite_.clips.emplace_back();
        clip.name = tag.name;
        clip.playback = tag.repeats > 0 ? Playback::Once
                        : turns         ? Playback::PingPong
                                        : Playback::Loop;
        for (int i = 0; i < count; ++i) {
            const int round = turns ? 2 * length - 2 : length;
            const int along = i % round < length ? i % round : round - i % round;
            const int frame = (tag.direction & 1) != 0 ? last - along : tag.first + along;
            clip.steps.push_back(
                {static_cast<std::uint16_t>(frame), static_cast<std::uint16_t>(durations_[frame])});
        }
    }

    Session& session_;
    const std::optional<std::string>& onlyLayer_;
    bool hasOnlyLayer_ = false;
    SourceSprite sprite_;

    Size size_;
    std::uint32_t flags_ = 0;
    int bytesPerPixel_ = 0;
    int defaultDuration_ = 0;
    int transparentIndex_ = 0;
    bool hasNewPalette_ = false;
    std::vector<Rgba> palette_;
    std::vector<AseLayer> layers_;
    std::vector<int> openGroups_;
    std::map<std::uint32_t, AseTileSet> tileSets_;
    std::vector<std::map<int, Cel>> cels_;  ///< by frame and layer
    std::vector<int> durations_;
    std::vector<Tag> tags_;
};

}  // namespace

bool isAseprite(std::string_view bytes) {
    return bytes.size() >= 6 && littleEndian(&bytes[4], 2) == 0xA5E0;
}

SourceSprite readAseprite(Session& session, std::string_view bytes,
                          const std::optional<std::string>& onlyLayer) {
    return AsepriteReader(session, onlyLayer).read(Fields(bytes));
}

}  // namespace daub::convert

// Bitmap and outline fonts through FreeType, at one bit a pixel.
#include <ft2build.h>
#include <iconv.h>
#include FT_FREETYPE_H
#include FT_BDF_H
#include FT_BITMAP_H

#include <algorithm>
#include <cmath>
#include <cstdio>

#include "encodings.h"
#include "readers.h"

namespace daub::convert {
namespace {

constexpr int kUsualSize = 16;

void check(FT_Error error) {
    if (error != 0) fail("is a damaged font: FreeType gives error ", error);
}

std::uint64_t bigEndian(std::string_view bytes, std::size_t at, std::size_t size) {
    if (at + size > bytes.size()) fail("is cut off");
    std::uint64_t value = 0;
    for (const char byte : bytes.substr(at, size)) {
        value = value << 8 | static_cast<unsigned char>(byte);
    }
    return value;
}

bool isBdf(std::string_view bytes) { return startsWith(withoutByteOrderMark(bytes), "STARTFONT"); }
bool isSfnt(std::string_view bytes) {
    return startsWith(bytes, {"\0\1\0\0", 4}) || startsWith(bytes, "OTTO") ||
           startsWith(bytes, "true");
}

// FreeType makes do with what there is of a file.
void checkWhole(std::string_view bytes) {
    if (isBdf(bytes) && bytes.rfind("ENDFONT") == std::string_view::npos) {
        fail("is cut off: it has no ENDFONT");
    }
    if (!isSfnt(bytes)) return;
    for (std::size_t table = 0; table < bigEndian(bytes, 4, 2); ++table) {
        const std::size_t entry = 12 + 16 * table;
        if (bigEndian(bytes, entry + 8, 4) + bigEndian(bytes, entry + 12, 4) > bytes.size()) {
            fail("is cut off");
        }
    }
}

std::string codeName(char32_t code) {
    char text[16];
    std::snprintf(text, sizeof text, "U+%04X", static_cast<unsigned>(code));
    return text;
}

// From the codes of a BDF font that is not in Unicode.
class Charset {
public:
    Charset(const std::string& registry, const std::string& encoding) {
        std::string upper = registry;
        for (char& letter : upper) {
            letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
        }
        // These sets number their characters as their EUC forms do, less the top bits.
        for (const auto& [prefix, name] :
             {std::pair("JISX0208", "EUC-JP"), {"GB2312", "EUC-CN"}, {"KSC5601", "EUC-KR"}}) {
            if (startsWith(upper, prefix) && open(name)) topBits_ = 0x8080;
        }
        for (const std::string& name :
             {cat(registry, "-", encoding), registry + encoding, encoding, registry}) {
            if (!isKnown() && !name.empty()) open(name.c_str());
        }
    }
    Charset(const Charset&) = delete;
    Charset& operator=(const Charset&) = delete;
    ~Charset() {
        if (isKnown()) iconv_close(converter_);
    }

    bool isKnown() const { return converter_ != nullptr; }

    std::optional<char32_t> toUnicode(FT_ULong code) const {
        if (!isKnown()) return static_cast<char32_t>(code);
        code |= topBits_;
        char from[2] = {static_cast<char>(code >> 8), static_cast<char>(code)};
        char to[4] = {};
        std::size_t fromSize = code > 0xFF ? 2 : 1;
        std::size_t toSize = sizeof to;
        char* in = from + 2 - fromSize;
        char* out = to;
        iconv(converter_, &in, &fromSize, &out, &toSize);
        iconv(converter_, nullptr, nullptr, &out, &toSize);
        if (toSize != 0) return std::nullopt;
        return littleEndian(to, 4);
    }

private:
    bool open(const char* name) {
        iconv_t converter = iconv_open("UTF-32LE", name);
        if (reinterpret_cast<std::intptr_t>(converter) != -1) converter_ = converter;
        return isKnown();
    }

    iconv_t converter_ = nullptr;
    FT_ULong topBits_ = 0;
};

class FontReader {
public:
    explicit FontReader(Session& session) : session_(session) {
        check(FT_Init_FreeType(&library_));
        FT_Bitmap_Init(&bytePixels_);
    }
    FontReader(const FontReader&) = delete;
    FontReader& operator=(const FontReader&) = delete;
    ~FontReader() {
        FT_Bitmap_Done(library_, &bytePixels_);
        FT_Done_FreeType(library_);
    }

    SourceFont read(std::string_view bytes, const FontOptions& options) {
        check(FT_New_Memory_Face(library_, reinterpret_cast<const FT_Byte*>(bytes.data()),
                                 static_cast<FT_Long>(bytes.size()), 0, &face_));
        if (face_->num_faces > 1) session_.note("only the first font of this collection is taken");
        if (FT_HAS_KERNING(face_)) session_.note("kerning is left out");
        if (FT_HAS_COLOR(face_)) session_.note("its glyphs are drawn in one colour");
        const std::map<char32_t, FT_UInt> indexes = characters();
        chooseSize(options.size);

        const FT_Size_Metrics& metrics = face_->size->metrics;
        ascent_ = toPixel(static_cast<double>(metrics.ascender) / 64);
        SourceFont font;
        font.lineHeight = toPixel(
            static_cast<double>(std::max(metrics.height, metrics.ascender - metrics.descender)) /
            64);
        for (const auto& [code, index] : choose(indexes, options)) {
            font.glyphs.push_back(draw(code, index));
        }
        font.fallback = draw('?', indexes.count('?') != 0 ? indexes.at('?') : 0);
        return font;
    }

private:
    std::map<char32_t, FT_UInt> characters() {
        std::optional<Charset> charset;
        if (FT_Select_Charmap(face_, FT_ENCODING_UNICODE) != 0) {
            if (face_->num_charmaps == 0) fail("has no table of characters");
            check(FT_Set_Charmap(face_, face_->charmaps[0]));
            const char* encoding = nullptr;
            const char* registry = nullptr;
            FT_Get_BDF_Charset_ID(face_, &encoding, &registry);
            charset.emplace(registry != nullptr ? registry : "",
                            encoding != nullptr ? encoding : "");
            if (!charset->isKnown()) {
                session_.note("its character set is unknown, and is taken for Unicode");
            }
        }
        std::map<char32_t, FT_UInt> indexes;
        FT_UInt index = 0;
        for (FT_ULong code = FT_Get_First_Char(face_, &index); index != 0 && code <= 0x10FFFF;
             code = FT_Get_Next_Char(face_, code, &index)) {
            const auto unicode = charset ? charset->toUnicode(code) : static_cast<char32_t>(code);
            if (unicode) indexes.emplace(*unicode, index);
            if (!unicode) {
                session_.note("glyphs that its character set does not define are left out");
            }
        }
        return indexes;
    }

    std::map<char32_t, FT_UInt> choose(const std::map<char32_t, FT_UInt>& all,
                                       const FontOptions& options) {
        std::map<char32_t, FT_UInt> chosen;
        if (options.ranges.empty() && !options.text) chosen = all;
        for (const CodeRange& range : options.ranges) {
            const auto first = all.lower_bound(range.first);
            const auto end = all.upper_bound(range.last);
            chosen.insert(first, end);
            if (const auto lacking = range.last - range.first + 1 - std::distance(first, end);
                lacking > 0) {
                session_.note(cat("it lacks ", lacking, " of ", codeName(range.first), " to ",
                                  codeName(range.last)));
            }
        }
        std::set<char32_t> lacking;
        for (const char32_t code : options.text.value_or(U"")) {
            if (code < ' ') continue;
            if (const auto found = all.find(code); found != all.end()) {
                chosen.insert(*found);
            } else {
                lacking.insert(code);
            }
        }
        if (!lacking.empty()) {
            std::string names;
            for (const char32_t code : lacking) {
                names += names.size() < 100 ? " " + codeName(code) : "";
            }
            session_.note(cat("it lacks ", lacking.size(), " of the text's characters:", names));
        }
        if (chosen.empty()) fail("has none of the characters asked for");
        if (chosen.size() >= UINT16_MAX) {
            fail("has glyphs past the limit of ", UINT16_MAX - 1, "; give :range= or :text=");
        }
        return chosen;
    }

    void chooseSize(int size) {
        if (!FT_IS_SCALABLE(face_)) {
            if (size != 0 && FT_Set_Pixel_Sizes(face_, 0, size) != 0) {
                fail("is a bitmap font with no size ", size);
            }
            if (size == 0) check(FT_Select_Size(face_, 0));
            return;
        }
        const int native = pixelFontSize();
        if (size == 0) {
            size = native != 0 ? native : kUsualSize;
            session_.note(cat("drawn at ", size, " pixels; :size=N sets another size"));
        }
        if (native != 0 && size % native == 0) loadFlags_ |= FT_LOAD_NO_HINTING;
        check(FT_Set_Pixel_Sizes(face_, 0, size));
    }

    // The least size at which the outlines lie between pixels, or 0 if this is no pixel font.
    int pixelFontSize() {
        std::vector<double> ems;
        for (const char letter : std::string_view("AHSegx2")) {
            const FT_UInt index = FT_Get_Char_Index(face_, static_cast<FT_ULong>(letter));
            if (index == 0 || FT_Load_Glyph(face_, index, FT_LOAD_NO_SCALE) != 0) continue;
            const FT_Outline& outline = face_->glyph->outline;
            for (int i = 0; i < outline.n_points; ++i) {
                for (const FT_Pos units : {outline.points[i].x, outline.points[i].y}) {
                    ems.push_back(static_cast<double>(units) / face_->units_per_EM);
                }
            }
        }
        for (int size = 4; size <= 32 && !ems.empty(); ++size) {
            const auto isOnGrid = [size](double em) {
                return std::abs(std::remainder(em * size, 1)) < 0.05;
            };
            if (std::all_of(ems.begin(), ems.end(), isOnGrid)) return size;
        }
        return 0;
    }

    SourceGlyph draw(char32_t code, FT_UInt index) {
        check(FT_Load_Glyph(face_, index, loadFlags_));
        const FT_GlyphSlotRec& slot = *face_->glyph;
        check(FT_Bitmap_Convert(library_, &slot.bitmap, &bytePixels_, 1));
        const Size size = {static_cast<int>(bytePixels_.width), static_cast<int>(bytePixels_.rows)};
        if (area(size) > 0) session_.spendPixels(size);
        if (bytePixels_.num_grays > 2) session_.note("its shades are drawn as on or off");
        const auto isInk = [&](int x, int y) {
            return 2 * bytePixels_.buffer[y * bytePixels_.pitch + x] >= bytePixels_.num_grays;
        };

        Rect ink;
        for (int i = 0; i < area(size); ++i) {
            if (isInk(i % size.width, i / size.width)) {
                ink = ink.united({i % size.width, i / size.width, 1, 1});
            }
        }
        SourceGlyph glyph = {code, toPixel(static_cast<double>(slot.advance.x) / 64), {}, {}};
        if (!ink.isEmpty()) glyph.box = ink.moved({slot.bitmap_left, ascent_ - slot.bitmap_top});
        for (int i = 0; i < area(ink.size()); ++i) {
            glyph.ink.push_back(isInk(ink.x + i % ink.width, ink.y + i / ink.width));
        }
        if (glyph.advance < 0 || glyph.advance > UINT8_MAX || ink.width > kMaxSide ||
            ink.height > kMaxSide ||
            !Rect{INT8_MIN, INT8_MIN, 256, 256}.contains(glyph.box.origin())) {
            fail(codeName(code), " is past the limits of 255 pixels' advance and 127 of offset");
        }
        return glyph;
    }

    Session& session_;
    FT_Library library_ = nullptr;
    FT_Face face_ = nullptr;
    FT_Bitmap bytePixels_ = {};
    FT_Int32 loadFlags_ = FT_LOAD_RENDER | FT_LOAD_TARGET_MONO;
    int ascent_ = 0;
};

}  // namespace

bool isFont(std::string_view bytes) {
    return isBdf(bytes) || isSfnt(bytes) || startsWith(bytes, "ttcf");
}

SourceFont readFont(Session& session, std::string_view bytes, const FontOptions& options) {
    checkWhole(bytes);
    // FreeType drops a last line that has no end.
    const std::string whole = cat(withoutByteOrderMark(bytes), "\n");
    return FontReader(session).read(whole, options);
}

}  // namespace daub::convert

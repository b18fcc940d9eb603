// Text. A line is stored by value, in runs of up to 58 bytes, and damaged glyph by glyph.
#include <algorithm>
#include <cstring>

#include "daub/base/integer.h"
#include "daub/render/blit.h"
#include "daub/render/damage.h"
#include "daub/render/diff.h"
#include "daub/render/fill.h"
#include "daub/render/renderer.h"

namespace daub {
namespace detail {
namespace {

// The bytes of the text follow `length` directly.
struct TextRun {
    static constexpr std::size_t kHeadOnBoard = 14;
    static constexpr std::size_t kMaxBytes = (kMaxCallSlots - 2) * kSlotBytes - kHeadOnBoard;

    const FontData* font;
    Point pen;
    std::uint8_t scale;
    std::uint8_t length;

    static constexpr std::size_t head() { return offsetof(TextRun, length) + 1; }
};

// Steps through the glyphs of a call.
class Glyphs {
public:
    explicit Glyphs(const Call& call)
        : run_(call.payload<TextRun>()),
          text_(reinterpret_cast<const char*>(&run_) + TextRun::head()),
          end_(text_ + run_.length),
          x_(run_.pen.x) {}

    // False at the end, after which `box` is empty.
    bool next() {
        box_ = {};
        if (text_ == end_) return false;
        const Glyph& glyph = takeGlyph(*run_.font, text_, end_);
        const int scale = run_.scale;
        glyph_ = &glyph;
        box_ = Box::at({x_ + glyph.left * scale, run_.pen.y + glyph.top * scale},
                       {glyph.width * scale, glyph.height * scale});
        x_ += glyph.advance * scale;
        return true;
    }

    // Passes over glyphs that end at `x` or before it.
    void skipTo(int x) {
        const FontData& font = *run_.font;
        const int scale = run_.scale;
        const char* text = text_;
        int pen = x_;
        for (x -= font.reach.right * scale; pen <= x && text != end_;) {
            pen += takeGlyph(font, text, end_).advance * scale;
        }
        text_ = text;
        x_ = pen;
    }

    // Whether every glyph still to come starts at `x` or further right.
    bool hasPassed(int x) const { return x_ + run_.font->reach.left * run_.scale >= x; }
    const Box& box() const { return box_; }
    const Glyph* glyph() const { return glyph_; }

    bool isInk(int column, int row) const {
        return detail::isInk(*run_.font, *glyph_, column, row);
    }
    void blit(const Strip& strip, const Box& part, std::uint8_t color) const {
        const int skipped = static_cast<int>(glyph_->picture % 4);
        const Stamp stamp = {run_.font->words.begin() + glyph_->picture / 4,
                             Layout({skipped + glyph_->width, glyph_->height}, 1),
                             Stamp::tintFor(1, color), Flip::None};
        blitGlyph(strip, part, stamp, {box_.left - skipped, box_.top});
    }

private:
    const TextRun& run_;
    const char* text_;
    const char* end_;
    int x_;
    Box box_;
    const Glyph* glyph_ = nullptr;
};

void paintEnlarged(const Strip& strip, const Box& area, const Glyphs& glyph, int scale,
                   std::uint8_t color) {
    const Box box = glyph.box();
    const int endColumn = (area.right - box.left + scale - 1) / scale;
    for (int row = (area.top - box.top) / scale; box.top + row * scale < area.bottom; ++row) {
        for (int column = (area.left - box.left) / scale; column < endColumn; ++column) {
            const int first = column;
            while (column < endColumn && glyph.isInk(column, row)) ++column;
            if (column == first) continue;
            const Box ink = {first * scale, row * scale, column * scale, (row + 1) * scale};
            fill(strip, ink.moved({box.left, box.top}) & area, color);
        }
    }
}

void paint(const Call& call, const Canvas& canvas, const Box& area) {
    const int scale = call.payload<TextRun>().scale;
    Glyphs glyph(call);
    for (glyph.skipTo(area.left); !glyph.hasPassed(area.right) && glyph.next();) {
        const Box part = glyph.box() & area;
        if (part.isEmpty()) continue;
        if (scale == 1) {
            glyph.blit(canvas.strip, part, call.color());
        } else {
            paintEnlarged(canvas.strip, part, glyph, scale, call.color());
        }
    }
}

void mark(const Call& call, Damage& damage, const EntrySet* colors) {
    if (colors != nullptr && !colors->has(call.color())) return;
    for (Glyphs glyph(call); glyph.next();) damage.addClipped(glyph.box(), call.bounds());
}

void markTextChange(const Call& before, const Call& after, Damage& damage) {
    if (before.color() != after.color()) return markBoth(before, after, damage);
    Glyphs old(before);
    Glyphs fresh(after);
    for (;;) {
        const bool hasOld = old.next();
        if (!fresh.next() && !hasOld) return;
        if (old.glyph() == fresh.glyph() && old.box() == fresh.box() &&
            (old.box() & before.bounds()) == (fresh.box() & after.bounds())) {
            continue;
        }
        damage.addClipped(old.box(), before.bounds());
        damage.addClipped(fresh.box(), after.bounds());
    }
}

const CallKind kTextKind = {paint, mark, markTextChange, nullptr, nullptr, 1, true};

bool endsRun(char c) { return c == '\0' || c == '\n' || c == '\r'; }

char* textOf(Call& call) { return reinterpret_cast<char*>(&call + 1) + TextRun::head(); }

}  // namespace
}  // namespace detail

using detail::Call;
using detail::TextRun;

// Finishes a call whose `size` bytes of text are in place.
void Renderer::commitText(std::size_t size, Point pen, Color color, const TextStyle& style) {
    // The bounds are generous, which saves measuring. Damage goes by the glyphs themselves.
    const FontData& font = style.font.data();
    const int scale = style.scale;
    const int lastPen = static_cast<int>(size - 1) * font.maxAdvance;
    const detail::Box reach = {font.reach.left * scale, font.reach.top * scale,
                               (lastPen + font.reach.right) * scale, font.reach.bottom * scale};
    const detail::Box bounds = reach.moved(pen) & state_.clip;
    if (bounds.isEmpty()) return;

    const std::size_t slots = (TextRun::kHeadOnBoard + size - 1) / detail::kSlotBytes + 1;
    Call* const call = recorder_->next();
    Call* const end = call + 1 + slots;
    for (char* rest = detail::textOf(*call) + size; rest != reinterpret_cast<char*>(end); ++rest) {
        *rest = static_cast<char>(detail::inRegister(0));  // too few to be worth a call to memset
    }
    auto* const head = reinterpret_cast<TextRun*>(call + 1);
    head->font = &font;
    head->pen = pen;
    head->scale = static_cast<std::uint8_t>(scale);
    head->length = static_cast<std::uint8_t>(size);
    *call = Call::make(bounds, static_cast<std::uint32_t>(slots), static_cast<std::uint32_t>(color),
                       &detail::kTextKind);
    commit(end);
}

// The text ends at a zero byte, or after `most` bytes. Most text is one short run, from the left.
void Renderer::recordText(const char* text, std::size_t most, int x, int y, Color color,
                          const TextStyle& style) {
    constexpr int kNear = 1 << 20;
    const Point pen = wrappedToScreen({x, y});
    char* const copy = detail::textOf(*recorder_->next());
    const std::size_t limit = std::min(most, TextRun::kMaxBytes);
    char* to = copy;
    const char* from = text;
    for (; static_cast<unsigned char>(*from) > '\r'; ++from) {
        *to++ = *from;
        if (to == copy + limit) break;
    }
    const auto size = static_cast<std::size_t>(to - copy);
    const bool isNear = ((static_cast<unsigned>(pen.x) + kNear) |
                         (static_cast<unsigned>(pen.y) + kNear)) < 2 * kNear;
    if (size == 0 || (size != most && *from != '\0') || style.align != Align::Left || !isNear) {
        return recordLines(text, most, x, y, color, style);
    }
    commitText(size, pen, color, style);
}

[[gnu::noinline]] void Renderer::recordLines(const char* text, std::size_t most, int x, int y,
                                             Color color, const TextStyle& style) {
    const FontData& font = style.font.data();
    const int scale = style.scale;
    const Point at = toScreen({x, y});
    Point pen = at;
    bool isLineStart = true;
    while (most != 0 && *text != '\0' && pen.y + font.reach.top * scale < state_.clip.bottom) {
        if (*text == '\n' || *text == '\r') {
            if (*text == '\n') pen = {at.x, pen.y + font.lineHeight * scale};
            isLineStart = isLineStart || *text == '\n';
            ++text;
            --most;
            continue;
        }
        if (isLineStart && style.align != Align::Left) {
            std::size_t line = 0;
            while (line < most && text[line] != '\0' && text[line] != '\n') ++line;
            const int width = std::min(style.font.measure({text, line}, scale).width, detail::kFar);
            pen.x -= style.align == Align::Center ? width / 2 : width;
        }
        isLineStart = false;

        const std::size_t limit = std::min(most, TextRun::kMaxBytes);
        std::size_t size = 1;
        while (size < limit && !detail::endsRun(text[size])) ++size;
        const bool isLast = size == most || text[size] == '\0';
        if (size == TextRun::kMaxBytes && !isLast) {
            // Do not part a character from its following bytes, of which there are three at most.
            std::size_t lead = size;
            while (lead > size - 3 && (text[lead] & 0xC0) == 0x80) --lead;
            if ((text[lead] & 0xC0) != 0x80) size = lead;
        }
        std::memcpy(detail::textOf(*recorder_->next()), text, size);
        commitText(size, pen, color, style);
        if (isLast) return;
        if (text[size] != '\n' && pen.x < detail::kFar) {
            pen.x += style.font.measure({text, size}, scale).width;
        }
        text += size;
        most -= size;
    }
}

}  // namespace daub

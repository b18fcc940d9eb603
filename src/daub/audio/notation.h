// Reads a track's text, a note at a time. The one reader both checks a track, at compile time if it
// can, and plays it; so a song is kept as its text and needs no memory to be unpacked into.
#pragma once

#include <array>
#include <cstdint>

#include "daub/audio/pitch.h"

namespace daub::detail {

/// Music is timed in ticks. Every length of step is a whole number of them.
inline constexpr int kTicksPerBeat = 48;
inline constexpr int kMostBeats = 8192;

/// A note or a rest. The end of the text, and a mistake, have no ticks.
struct Note {
    int ticks = 0;
    int volume = 0;  ///< in percent; 0 for a rest
    Pitch pitch = {};
};

class NoteReader {
public:
    constexpr NoteReader() = default;
    explicit constexpr NoteReader(const char* text) : at_{text}, loop_{text} {}

    constexpr Note next() {
        while (!hasFailed_ && skipBlanks() != '\0') {
            sign_ = at_.text;
            if (isNoteLetter(*sign_) || *sign_ == '.') return readNoteOrRest();
            readSign(*at_.text++);
        }
        if (depth_ > 0) fail("a [ has no ]");
        return {};
    }

    /// Goes back to the `>`, or to the start.
    constexpr void loop() { at_ = loop_; }
    constexpr bool hasPassedIntro() const { return hasPassedIntro_; }
    constexpr bool hasFailed() const { return hasFailed_; }

    constexpr void fail(const char* mistake) {
        if (!hasFailed_) thereIsAMistakeInTheNotes(mistake, sign_ != nullptr ? sign_ : at_.text);
        hasFailed_ = true;
    }

private:
    /// A place in the text and the settings there, so that every pass from it sounds the same.
    struct Place {
        const char* text = "";
        std::uint8_t octave = 4;
        std::uint8_t stepTicks = kTicksPerBeat / 2;
        std::uint8_t volume = 100;
        std::uint8_t passes = 0;  ///< made so far, if this is the start of a repeat
    };

    static constexpr bool isBlank(char c) {
        return c == ' ' || c == '|' || c == '\n' || c == '\r' || c == '\t';
    }

    constexpr char skipBlanks() {
        while (isBlank(*at_.text)) ++at_.text;
        return *at_.text;
    }

    /// -1 if there is none, or it has more than three digits.
    constexpr int readNumber() {
        int number = 0;
        int digits = 0;
        for (; digits < 4 && isDigit(*at_.text); ++digits) number = number * 10 + *at_.text++ - '0';
        return digits == 0 || digits == 4 ? -1 : number;
    }

    constexpr Note readNoteOrRest() {
        Note note{at_.stepTicks};
        if (*at_.text == '.') {
            ++at_.text;
        } else {
            note.pitch = readNote(at_.text, at_.octave);
            note.volume = at_.volume;
            if (isNoteLetter(*at_.text)) fail("notes need a space between them");
            if (isDigit(*at_.text)) fail("an octave is from 0 to 8");
        }
        while (note.ticks <= kMostBeats * kTicksPerBeat && skipBlanks() == '-') {
            note.ticks += at_.stepTicks;
            ++at_.text;
        }
        isRepeatEmpty_ = false;
        return hasFailed_ ? Note{} : note;
    }

    constexpr void readSign(char sign) {
        switch (sign) {
            case '/': return setStep(readNumber());
            case 'v':
            case 'V': return setVolume(readNumber());
            case '[': return openRepeat();
            case ']': return closeRepeat(isDigit(*at_.text) ? readNumber() : 2);
            case '>': return endIntro();
            case '-': return fail("a - must follow a note or a rest");
            default: return fail("this is not a note from A to G, nor one of . - | / v [ ] >");
        }
    }

    constexpr void setStep(int steps) {
        if (steps < 1 || steps > 16 || kTicksPerBeat % steps != 0) {
            return fail("a / needs 1, 2, 3, 4, 6, 8, 12 or 16 steps to the beat");
        }
        at_.stepTicks = static_cast<std::uint8_t>(kTicksPerBeat / steps);
    }

    constexpr void setVolume(int percent) {
        if (percent < 0 || percent > 100) return fail("a v needs a volume from 0 to 100");
        at_.volume = static_cast<std::uint8_t>(percent);
    }

    constexpr void openRepeat() {
        if (depth_ == repeats_.size()) return fail("repeats go at most three deep");
        repeats_[depth_] = at_;
        repeats_[depth_++].passes = 0;
        isRepeatEmpty_ = true;
    }

    constexpr void closeRepeat(int times) {
        if (depth_ == 0) return fail("a ] has no [");
        if (isRepeatEmpty_) return fail("a repeat needs a note or a rest in it");
        if (times < 1 || times > 99) return fail("a repeat plays from 1 to 99 times");
        Place& start = repeats_[depth_ - 1];
        if (++start.passes < times) {
            at_ = start;
        } else {
            --depth_;
        }
    }

    constexpr void endIntro() {
        if (hasPassedIntro_ || depth_ > 0) return fail("a track may have one >, outside any [ ]");
        loop_ = at_;
        hasPassedIntro_ = true;
    }

    Place at_;
    Place loop_;
    std::array<Place, 3> repeats_{};
    const char* sign_ = nullptr;  // what is being read
    std::uint8_t depth_ = 0;
    bool isRepeatEmpty_ = false;
    bool hasPassedIntro_ = false;
    bool hasFailed_ = false;
};

}  // namespace daub::detail

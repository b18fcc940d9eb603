// What every stage of one run shares: the files read, the notes for the user, and the limits.
#pragma once

#include <cstdint>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "daub/base/geometry.h"

namespace daub::convert {

/// Something wrong with the user's input. The message gives the place, then the cause.
class Error : public std::runtime_error {
public:
    using runtime_error::runtime_error;
};

inline void append(std::string& text, std::string_view part) { text += part; }
inline void append(std::string& text, Size size) {
    text += std::to_string(size.width) + "x" + std::to_string(size.height);
}
template <class T, class = std::enable_if_t<std::is_integral_v<T>>>
void append(std::string& text, T number) {
    text += std::to_string(number);
}

/// Strings, whole numbers and sizes, end to end.
template <class... Parts>
std::string cat(const Parts&... parts) {
    std::string text;
    (append(text, parts), ...);
    return text;
}

template <class... Parts>
[[noreturn]] void fail(const Parts&... parts) {
    throw Error(cat(parts...));
}

/// A user's text in quotes, cut short if it is long.
std::string quote(std::string_view text);

/// Rounds to a whole pixel, and refuses a coordinate past `Limits::kCoordinate`.
int toPixel(double value);

constexpr std::int64_t area(Size size) { return std::int64_t{size.width} * size.height; }

struct Limits {
    static constexpr int kCoordinate = 1 << 24;
    static constexpr int kNesting = 100;
    static constexpr int kPictureSide = 16384;

    std::int64_t fileBytes = 1 << 28;
    std::int64_t assetPixels = 1 << 26;  ///< in one picture or animation
    std::int64_t pixels = 1 << 29;       ///< decoded or composed in one run
    std::int64_t cells = 1 << 26;        ///< in one run; objects and properties count as several
};

class Session {
public:
    explicit Session(Limits limits = {}) : limits_(limits) {}

    /// The bytes of a file, which becomes a dependency.
    std::string read(const std::string& path);
    /// As absolute paths.
    const std::set<std::string>& dependencies() const { return dependencies_; }

    /// Runs `work()`, putting `place` before any error or note that comes of it.
    template <class Work>
    auto within(const std::string& place, Work work) {
        const Place entered(*this, place);
        try {
            return work();
        } catch (const Error& error) {
            fail(place, ": ", error.what());
        }
    }

    /// Tells the user, once, of something that was changed or left out.
    void note(const std::string& text);
    const std::vector<std::string>& notes() const { return notes_; }

    /// These refuse work past a limit, and so come before the work.
    void spendPixels(Size size, std::int64_t frames = 1);
    void spendCells(std::int64_t count);

private:
    class Place {
    public:
        Place(Session& session, const std::string& name)
            : text_(session.place_), length_(text_.size()) {
            text_ += name + ": ";
        }
        Place(const Place&) = delete;
        Place& operator=(const Place&) = delete;
        ~Place() { text_.resize(length_); }

    private:
        std::string& text_;
        std::size_t length_;
    };

    Limits limits_;
    std::int64_t pixels_ = 0;
    std::int64_t cells_ = 0;
    std::string place_;
    std::set<std::string> dependencies_;
    std::set<std::string> noted_;
    std::vector<std::string> notes_;
};

bool fileExists(const std::string& path);
/// The path of a file that the file `from` refers to.
std::string resolve(const std::string& from, std::string reference);
/// The same for every spelling of one file's path.
std::string identityOf(const std::string& path);
std::string fileNameOf(const std::string& path);
std::string stemOf(const std::string& path);
std::string folderOf(const std::string& path);
/// Replaces the file in one step, or leaves it as it was.
void writeFile(const std::string& path, std::string_view bytes);

}  // namespace daub::convert

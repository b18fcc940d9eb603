// A game's drawing as plain data: its calls, and its own copy of every pixel and cell they name.
// The plain painter reads nothing else.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "daub/base/geometry.h"
#include "render/random/dice.h"

namespace daub::test {

/// A vector that needs no heap.
template <class T, int Capacity>
class List {
public:
    int size() const { return size_; }
    bool isFull() const { return size_ == Capacity; }
    T* begin() { return items_.data(); }
    T* end() { return begin() + size_; }
    const T* begin() const { return items_.data(); }
    const T* end() const { return begin() + size_; }
    T& operator[](int index) { return items_[index]; }
    const T& operator[](int index) const { return items_[index]; }

    void clear() { size_ = 0; }
    /// These two do nothing to a list that is full.
    void add(const T& item) { insert(size_, item); }
    void insert(int index, const T& item) {
        if (isFull()) return;
        items_[size_++] = item;
        std::rotate(begin() + index, end() - 1, end());
    }
    void erase(int index) {
        std::rotate(begin() + index, begin() + index + 1, end());
        --size_;
    }

private:
    std::array<T, Capacity> items_{};
    int size_ = 0;
};

/// The frames of a sheet, or a surface. One with no frames has been destroyed.
struct Pictures {
    static constexpr int kMaxPixels = 2048;

    Size size;
    int depth = 8;
    int frames = 0;
    int ink = 1;
    bool isZeroDrawn = false;
    alignas(4) std::array<std::uint8_t, kMaxPixels> pixels{};

    int stride() const { return (size.width + 3) / 4 * 4; }
    int indexOf(int frame, int x, int y) const { return (frame * size.height + y) * stride() + x; }
};

enum class Lattice : std::uint8_t { Rows, Diamond, OddRows, EvenRows, OddColumns, EvenColumns };

struct Step {
    int tile;
    int shown;
    int milliseconds;
};

/// One with no columns has been destroyed.
struct Map {
    static constexpr int kMaxCells = 320;

    int pictures = 0;
    int columns = 0;
    int rows = 0;
    Lattice lattice = Lattice::Rows;
    Size cell;
    int slant = 0;  ///< the skew of rows, or the side of a hexagon
    List<Step, 8> steps;
    Point nudge = {};  ///< of the pictures
    std::array<std::uint16_t, kMaxCells> tiles{};
    std::array<std::uint8_t, kMaxCells> looks{};
};

struct Dot {
    Point position;
    int color = 0;
    int size = 0;
};

/// A font that is a formula.
struct Face {
    Rect cell;
    int lineHeight;
    int fixedAdvance;  ///< zero in a proportional font

    static constexpr char32_t kFallback = '?';
    static constexpr bool has(char32_t code) {
        return (code >= ' ' && code <= '?') || code == 0xE9 || code == 0x20AC || code == 0x1F600;
    }
    constexpr int advance(char32_t code) const {
        return fixedAdvance != 0 ? fixedAdvance : static_cast<int>(code % 7);
    }
    /// Glyphs leave different margins blank, so that their pictures differ in size and place.
    static constexpr bool isInk(char32_t code, int x, int y) {
        const int number = static_cast<int>(code);
        return code != ' ' && x >= number % 3 && y >= number % 4 && noise(number, x, y) % 3 != 0;
    }
};

/// The second has glyphs that overlap their neighbours on every side.
inline constexpr std::array<Face, 2> kFaces = {{{{0, 0, 5, 7}, 8, 6}, {{-2, -3, 9, 11}, 6, 0}}};

enum class Verb : std::uint8_t {
    Clear,
    Pixel,
    FillRect,
    DrawRect,
    Line,
    FillCircle,
    DrawCircle,
    OutsideCircle,
    FillTriangle,
    DrawTriangle,
    Sprite,
    TurnedSprite,
    Text,
    TileMap,
    Among,
    Points,
    Snapshot,
};
inline constexpr int kVerbs = static_cast<int>(Verb::Snapshot) + 1;

/// One draw call. Each verb reads only the fields that it needs.
struct Call {
    Verb verb = Verb::Pixel;
    bool isOnScreen = false;
    std::optional<Rect> clip;
    int opacity = 16;

    Point at;
    Point second;  ///< a vertex, or a map's offset
    Point third;
    Size size;       ///< the width is also a radius
    int color = 0;   ///< also a sprite's ink, whose high four bits are the bank
    int source = 0;  ///< which pictures, map, face or snapshot
    int frame = 0;
    int flip = 0;  ///< 1 mirrors x, 2 mirrors y, and 4 first swaps them; for a map, its wrap

    int degrees = 0;
    Point scale = {256, 256};  ///< of a turned sprite; for a map, its parallax

    List<char, 80> text;
    int textScale = 1;
    int align = 0;
};

struct Walker {
    int pictures = 0;
    int frame = 0;
    Point offset;  ///< from where the map is drawn
    int color = 0;
    int flip = 0;
    int lift = 0;
};

struct Model {
    static constexpr int kConstantSheets = 4;
    static constexpr int kBuffers = 4;
    static constexpr int kSurfaces = 2;
    static constexpr int kFirstSurface = kConstantSheets + kBuffers;
    static constexpr int kPictures = kFirstSurface + kSurfaces;
    static constexpr int kMaps = 4;
    static constexpr int kDots = 24;
    static constexpr int kWalkers = 6;
    static constexpr int kSnapshots = 2;
    using Calls = List<Call, 64>;

    std::array<Pictures, kPictures> pictures;
    std::array<Map, kMaps> maps;
    std::array<Dot, kDots> dots;
    List<Walker, kWalkers> walkers;

    Point camera;
    std::uint32_t time = 0;
    Calls calls;
    std::array<Calls, kSnapshots> sceneries;
};

/// The nearest `int`.
constexpr int saturate(std::int64_t value) {
    return static_cast<int>(std::clamp<std::int64_t>(value, INT32_MIN, INT32_MAX));
}
constexpr Point shifted(Point point, Point by) {
    return {saturate(std::int64_t{point.x} + by.x), saturate(std::int64_t{point.y} + by.y)};
}

}  // namespace daub::test

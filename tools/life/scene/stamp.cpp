#include "scene/stamp.h"

#include <array>
#include <string_view>

namespace life {
namespace {

struct Shape {
    const char* name;
    int width;
    std::string_view cells;
};

// clang-format off
constexpr std::array<Shape, 9> kShapes = {{
    {"Pen", 1, "O"},
    {"Glider", 3,
     ".O."
     "..O"
     "OOO"},
    {"Spaceship", 5,
     "O..O."
     "....O"
     "O...O"
     ".OOOO"},
    {"Gosper's glider gun", 36,
     "........................O..........."
     "......................O.O..........."
     "............OO......OO............OO"
     "...........O...O....OO............OO"
     "OO........O.....O...OO.............."
     "OO........O...O.OO....O.O..........."
     "..........O.....O.......O..........."
     "...........O...O...................."
     "............OO......................"},
    {"Pulsar", 13,
     "..OOO...OOO.."
     "............."
     "O....O.O....O"
     "O....O.O....O"
     "O....O.O....O"
     "..OOO...OOO.."
     "............."
     "..OOO...OOO.."
     "O....O.O....O"
     "O....O.O....O"
     "O....O.O....O"
     "............."
     "..OOO...OOO.."},
    {"Pentadecathlon", 10,
     "..O....O.."
     "OO.OOOO.OO"
     "..O....O.."},
    {"R-pentomino", 3,
     ".OO"
     "OO."
     ".O."},
    {"Acorn", 7,
     ".O....."
     "...O..."
     "OO..OOO"},
    {"Diehard", 8,
     "......O."
     "OO......"
     ".O...OOO"},
}};
// clang-format on

}  // namespace

const char* Stamp::name() const { return kShapes[index_].name; }

void Stamp::advance(int patterns) {
    constexpr int kCount = kShapes.size();
    const int index = (index_ + patterns % kCount + kCount) % kCount;
    *this = {};
    index_ = index;
}

void Stamp::rotate() {
    for (daub::Point* axis : {&right_, &down_}) *axis = {-axis->y, axis->x};
}

void Stamp::flip() {
    for (daub::Point* axis : {&right_, &down_}) axis->x = -axis->x;
}

void Stamp::forEachCell(daub::Point middle, daub::FunctionRef<void(daub::Point)> visit) const {
    const Shape& shape = kShapes[index_];
    const int count = static_cast<int>(shape.cells.size());
    for (int i = 0; i < count; ++i) {
        if (shape.cells[i] != 'O') continue;
        const int x = i % shape.width - shape.width / 2;
        const int y = i / shape.width - count / shape.width / 2;
        visit(middle + daub::Point{x * right_.x + y * down_.x, x * right_.y + y * down_.y});
    }
}

}  // namespace life

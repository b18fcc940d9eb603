// The well-known patterns that can be put on the board, any way round.
#pragma once

#include <daub.h>

namespace life {

class Stamp {
public:
    /// A stamp starts with no pattern: the pen, which draws single cells.
    bool isPen() const { return index_ == 0; }
    const char* name() const;

    /// Goes on by so many patterns, or back, round a ring that has the pen in it.
    void advance(int patterns);
    /// A quarter turn clockwise, and left to right, each as it now appears.
    void rotate();
    void flip();

    /// Gives each live cell, with the pattern's middle at `middle`.
    void forEachCell(daub::Point middle, daub::FunctionRef<void(daub::Point)> visit) const;

private:
    int index_ = 0;
    // Where the pattern's own right and down now point.
    daub::Point right_ = {1, 0};
    daub::Point down_ = {0, 1};
};

}  // namespace life

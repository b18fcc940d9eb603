// Which pixels of each row belong to a line, a triangle or a circle.
//
// Each shape finds its pixels in any row by a formula, and steps on from there. So a strip costs
// only its own rows, however large the shape, and every strip agrees with the next.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <utility>

#include "daub/base/integer.h"
#include "daub/render/calls/spans.h"

namespace daub::detail {

/// The rows of a line from (0, 0) to `end`, which is not above it.
class Edge {
public:
    Edge(Point end, int row)
        : width_(std::abs(end.x)),
          height_(std::max(end.y, 1)),
          isLeftward_(end.x < 0),
          isSteep_(end.y > 0 && end.y >= width_) {
        const int run = end.y == 0 ? width_ + 1 : width_;
        const int bias = end.y == 0 ? 0 : isSteep_ ? height_ / 2 : height_ - 1 - width_ / 2;
        const std::int64_t start = std::int64_t{row} * run + bias;
        column_ = static_cast<int>(floorDiv(start, height_));
        error_ = static_cast<int>(start - std::int64_t{column_} * height_) - height_;
        columnStep_ = run / height_;
        errorStep_ = run % height_;
    }

    RowSpan next() {
        const int left = std::max(column_, 0);
        column_ += columnStep_;
        if ((error_ += errorStep_) >= 0) {
            error_ -= height_;
            ++column_;
        }
        const int right = isSteep_ ? left + 1 : std::min(column_, width_ + 1);
        return isLeftward_ ? RowSpan{1 - right, 1 - left} : RowSpan{left, right};
    }

private:
    int width_;
    int height_;
    bool isLeftward_;
    bool isSteep_;
    int column_;
    int error_;
    int columnStep_;
    int errorStep_;
};

/// Shapes count their rows and columns from `origin`. A shape's `Rows` gives the spans of one row
/// after another, from any row that the shape has.
struct Line {
    static constexpr std::uint32_t kSlots = 2;
    Point origin;
    Point end;

    struct Rows {
        Rows(const Line& line, int row) : edge(line.end, row) {}
        std::array<RowSpan, 1> next() { return {edge.next()}; }

        Edge edge;
    };
};

/// The corners are in order from the top.
struct Triangle {
    static constexpr std::uint32_t kSlots = 2;
    Point origin;
    Point middle;
    Point last;

    struct Rows {
        Rows(const Triangle& triangle, int first)
            : middle(triangle.middle),
              row(first),
              side(triangle.last, row),
              upper(middle, std::min(row, middle.y)),
              lower(triangle.last - middle, std::max(row - middle.y, 0)) {}

        std::array<RowSpan, 1> next() {
            RowSpan hull = side.next();
            const auto include = [&hull](RowSpan span, int x) {
                hull = {std::min(hull.left, span.left + x), std::max(hull.right, span.right + x)};
            };
            if (row <= middle.y) include(upper.next(), 0);
            if (row++ >= middle.y) include(lower.next(), middle.x);
            return {hull};
        }

        Point middle;
        int row;
        Edge side;
        Edge upper;
        Edge lower;
    };
};

struct Circle {
    static constexpr std::uint32_t kSlots = 2;
    enum class Part : std::int32_t { Disc, Ring, Outside };
    Point origin;
    std::int32_t radius;
    Part part;

    class Rows {
    public:
        Rows(const Circle& circle, int row)
            : radius_(circle.radius),
              part_(circle.part),
              row_(row),
              above_(reachOf(row - 1, radius_)),
              here_(reachOf(row, above_)) {}

        std::array<RowSpan, 2> next() {
            const int outer = here_;
            const int above = std::exchange(above_, outer);
            here_ = reachOf(++row_, outer);
            if (part_ == Part::Disc) return {RowSpan{-outer, outer + 1}};
            if (part_ == Part::Outside) return {RowSpan{-2 * kFar, -outer}, {outer + 1, 2 * kFar}};
            const int inner = std::min(std::min(above, here_) + 1, outer);
            return {RowSpan{-outer, 1 - inner}, {inner, outer + 1}};
        }

    private:
        // How far the disc reaches to each side in a row; -1 in a row that it misses.
        int reachOf(int row, int guess) const {
            if (std::abs(row) > radius_) return -1;
            const std::int64_t square =
                std::int64_t{radius_} * (radius_ + 1) - std::int64_t{row} * row;
            guess = std::max(guess, 0);
            // The guess is mostly right or one off. Otherwise Newton's method closes in from above.
            for (;;) {
                const std::int64_t slack = square - std::int64_t{guess} * guess;
                if (slack >= 0 && slack <= 2 * guess) return guess;
                const std::int64_t step = floorDiv(slack, std::max(2 * guess, 1));
                guess = static_cast<int>(std::min<std::int64_t>(guess + step, radius_));
            }
        }

        int radius_;
        Part part_;
        int row_;
        int above_;
        int here_;
    };
};

}  // namespace daub::detail

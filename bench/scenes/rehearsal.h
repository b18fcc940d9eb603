// Turns what a workload draws into Daub's assets, outside the count.
//
// A real game names its assets directly, whereas a workload names pictures in a format of its own.
// So each frame is first painted on a `Rehearsal`, which converts whatever is new and notes a cue
// for each call. The counted pass then only has to take the next cue.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "daub.h"
#include "scenes/workloads.h"

namespace daub::bench {

/// The font of `workloads::glyphRow`. Bytes outside printable ASCII are moved to U+0100 and up,
/// where none of them is a line end or broken UTF-8.
struct WorkloadFont {
    static constexpr char32_t kMoved = 0x100;
    static constexpr CodeRange kRanges[] = {
        {0x20, 0x7E}, {kMoved + 0x01, kMoved + 0x1F}, {kMoved + 0x7F, kMoved + 0xFF}};
    static constexpr Rect kCell = {0, 0, workloads::kGlyphW, workloads::kGlyphH};
    static constexpr int kLineHeight = workloads::kGlyphH + 1;
    static constexpr char32_t kFallback = ' ';

    static constexpr int advance(char32_t /*code*/) { return workloads::kAdvance; }
    static constexpr bool isInk(char32_t code, int x, int y) {
        const int row = workloads::glyphRow(static_cast<char>(code & 0xFF), y);
        return (row >> (workloads::kGlyphW - 1 - x) & 1) != 0;
    }
};

/// Each call but `clear` and `rect` has one, and reads the fields of its kind.
struct Cue {
    Image image;

    const char* utf8 = nullptr;  ///< null for printable ASCII, which is drawn as it is

    const TileMap* map = nullptr;
    std::uint32_t time = 0;

    const StaticLayerSnapshot* snapshot = nullptr;  ///< null for a group inside another
    std::size_t inside = 0;                         ///< how many cues the group holds
};

class Rehearsal {
public:
    Rehearsal();
    ~Rehearsal();
    Rehearsal(const Rehearsal&) = delete;
    Rehearsal& operator=(const Rehearsal&) = delete;

    void begin(int frame);

    void clear(int color) { note({0, color}); }
    void rect(int x, int y, int width, int height, int color) {
        note({1, x, y, width, height, color});
    }
    void sprite(const workloads::Image& image, int x, int y, bool flipX);
    void text(const char* chars, int x, int y, int color);
    void tiles(const workloads::Layer& layer, int x, int y);
    template <class Draw>
    void still(Draw draw) {
        const std::size_t first = beginGroup();
        draw();
        endGroup(first);
    }

    const Cue* cues() const { return cues_.data(); }

    /// Copies the cells of this frame's edited layers into their grids. This part is counted.
    void copyEditedCells() const {
        for (const Copy& copy : copies_) copy.grid->assign(copy.cells);
    }

    /// Of the snapshots and the grids.
    std::size_t ramBytes() const;

private:
    struct Sprite;
    struct TileArt;
    struct Map;
    struct Group;
    struct Copy {
        TileGrid* grid;
        Span<const std::uint8_t> cells;
    };

    std::size_t beginGroup();
    void endGroup(std::size_t first);
    void note(std::initializer_list<std::intptr_t> values);

    std::vector<std::unique_ptr<Sprite>> sprites_;
    std::vector<std::unique_ptr<TileArt>> tileArt_;
    std::vector<std::unique_ptr<Map>> maps_;
    std::vector<std::unique_ptr<Group>> groups_;

    int frame_ = 0;
    std::vector<Cue> cues_;
    std::vector<Copy> copies_;
    std::vector<std::vector<char>> texts_;
    int groupDepth_ = 0;
    std::vector<std::intptr_t> groupCalls_;  ///< a group has no name, so it is known by its calls
};

}  // namespace daub::bench

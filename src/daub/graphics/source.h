// Anything that can be drawn and can also change or die: an image buffer, a tile grid, a snapshot.
//
// Draw calls name their data by address, and a screen keeps last frame's calls. That is safe for
// constant data. Everything else is a source, which tells the screens that have drawn it about
// each edit, and about its own end, at the moment that it happens.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "daub/base/box.h"

namespace daub::detail {

class Damage;
class Source;
class Watcher;

/// Joins one source to one watcher.
struct Link {
    Watcher* watcher = nullptr;
    const Source* source = nullptr;
    Link* next = nullptr;
    Link** previous = nullptr;  ///< the pointer that leads here

    void cut();
};

struct Edit {
    const Source& source;
    const void* part;  ///< the picture or the cells that changed, if the source holds several
    Box area;          ///< in the source's own pixels
};

class Watcher {
public:
    struct Handlers {
        void (*onEdit)(Watcher& watcher, const Edit& edit);
        /// The source must not be read again.
        void (*onLoss)(Watcher& watcher, const Source& source);
    };

    Watcher() = default;
    Watcher(const Watcher&) = delete;
    Watcher& operator=(const Watcher&) = delete;
    ~Watcher();

    /// Has every source report the edits that it is still gathering.
    void collectEdits() {
        if (collectGathered_ != nullptr) collectGathered_(*this);
    }
    template <class Visit>
    void forEachSource(Visit visit) const {
        for (const Link* link = links_; link != nullptr; link = link->next) visit(*link->source);
    }

private:
    friend class Source;
    static void collectGathered(Watcher& watcher);

    const Handlers* handlers_ = nullptr;
    Link* links_ = nullptr;
    void (*collectGathered_)(Watcher& watcher) = nullptr;  // set while a source is gathering
};

class Source {
public:
    /// Stands for all of a source, in `reportEdit`.
    static constexpr Box kEverywhere = {-(1 << 29), -(1 << 29), 1 << 29, 1 << 29};

    Source(const Source&) = delete;
    Source& operator=(const Source&) = delete;

    bool holds(const void* address) const {
        return reinterpret_cast<std::uintptr_t>(address) - begin_ < size_;
    }

    /// Called whenever the source is drawn.
    void attach(Watcher& watcher, const Watcher::Handlers& handlers) const;
    /// A quick test, which may say no when `attach` would find nothing to do.
    bool isAttachedTo(const Watcher& watcher) const {
        return links_[0].watcher == &watcher && gathered_.right == 0;
    }

    /// For a source that keeps draw calls of its own.
    struct Keeper {
        /// Drops the calls that name `lost`.
        void (*forget)(const Source& self, const Source& lost, Damage& damage);
        /// The frame in which it took new calls has been sent.
        void (*settle)(const Source& self);
    };
    const Keeper* keeper() const { return keeper_; }

protected:
    Source(const void* memory, std::size_t size, const Keeper* keeper = nullptr)
        : begin_(reinterpret_cast<std::uintptr_t>(memory)), size_(size), keeper_(keeper) {}
    ~Source() { reportLoss(); }

    bool isWatchedBy(const Watcher* watcher) const {
        return watcher != nullptr && (links_[0].watcher == watcher || links_[1].watcher == watcher);
    }

    void reportEdit(const Box& area, const void* part = nullptr) const;
    void reportLoss() const;

    /// As `reportEdit` for one pixel, but neighbours are reported together, and later.
    void gatherEdit(int x, int y) const {
        if (y == gathered_.top && x == gathered_.right && x != 0) {
            ++gathered_.right;
        } else {
            gatherSlowly(x, y);
        }
    }

private:
    friend class Watcher;
    void gatherSlowly(int x, int y) const;
    void reportGathered() const;

    // Two screens are served in full. A third takes a link from another, which then repaints.
    mutable std::array<Link, 2> links_;
    mutable Box gathered_;  // all zero when nothing waits
    std::uintptr_t begin_;
    std::size_t size_;
    const Keeper* keeper_;
};

}  // namespace daub::detail

#include "daub/graphics/source.h"

#include <utility>

namespace daub::detail {

void Link::cut() {
    *previous = next;
    if (next != nullptr) next->previous = previous;
    *this = {};
}

Watcher::~Watcher() {
    for (Link* link = links_; link != nullptr;) link = std::exchange(*link, {}).next;
}

void Watcher::collectGathered(Watcher& watcher) {
    watcher.collectGathered_ = nullptr;
    watcher.forEachSource([](const Source& source) { source.reportGathered(); });
}

void Source::attach(Watcher& watcher, const Watcher::Handlers& handlers) const {
    watcher.handlers_ = &handlers;
    reportGathered();
    if (isWatchedBy(&watcher)) return;

    Link& link = links_[links_[0].watcher == nullptr ? 0 : 1];
    if (link.watcher != nullptr) {
        link.watcher->handlers_->onLoss(*link.watcher, *this);
        link.cut();
    }
    link = {&watcher, this, watcher.links_, &watcher.links_};
    if (link.next != nullptr) link.next->previous = &link.next;
    watcher.links_ = &link;
}

void Source::reportEdit(const Box& area, const void* part) const {
    for (const Link& link : links_) {
        if (link.watcher != nullptr)
            link.watcher->handlers_->onEdit(*link.watcher, {*this, part, area});
    }
}

void Source::reportLoss() const {
    for (Link& link : links_) {
        if (link.watcher == nullptr) continue;
        link.watcher->handlers_->onLoss(*link.watcher, *this);
        link.cut();
    }
}

void Source::gatherSlowly(int x, int y) const {
    // A small box wastes less than a window costs.
    constexpr int kMostPixels = 32;
    const Box pixel = Box::at({x, y}, {1, 1});
    if (!gathered_.isEmpty() && (gathered_ | pixel).area() <= kMostPixels) {
        gathered_ = gathered_ | pixel;
        return;
    }
    reportGathered();
    gathered_ = pixel;
    for (const Link& link : links_) {
        if (link.watcher != nullptr) link.watcher->collectGathered_ = Watcher::collectGathered;
    }
}

void Source::reportGathered() const {
    if (!gathered_.isEmpty()) reportEdit(std::exchange(gathered_, {}));
}

}  // namespace daub::detail

#include "daub/engine/chain.h"

namespace daub::detail {

void ChainLink::unlink() {
    if (chain_ != nullptr) chain_->remove(*this);
}

Chain::Walk::Walk(const Chain& walked)
    : chain(walked), outer(walked.walks_), next(walked.first_), last(walked.last_) {
    chain.walks_ = this;
}

ChainLink* Chain::Walk::take() {
    ChainLink* const link = next;
    if (link != nullptr) next = link == last ? nullptr : link->next_;
    return link;
}

void Chain::append(ChainLink& link) {
    link.unlink();
    link.chain_ = this;
    link.previous_ = last_;
    link.next_ = nullptr;
    (last_ != nullptr ? last_->next_ : first_) = &link;
    last_ = &link;
    ++size_;
}

void Chain::remove(ChainLink& link) {
    for (Walk* walk = walks_; walk != nullptr; walk = walk->outer) {
        if (walk->next == &link) walk->take();
        if (walk->last == &link) walk->last = link.previous_;
    }
    (link.previous_ != nullptr ? link.previous_->next_ : first_) = link.next_;
    (link.next_ != nullptr ? link.next_->previous_ : last_) = link.previous_;
    link.chain_ = nullptr;
    --size_;
}

void Chain::clear() {
    while (first_ != nullptr) remove(*first_);
}

void Chain::sort(Order comesBefore) const {
    if (size_ < 2) return;
    ChainLink* rest = first_;
    first_ = takeSorted(rest, size_, comesBefore);
    last_ = nullptr;
    for (ChainLink* link = first_; link != nullptr; link = link->next_) {
        link->previous_ = last_;
        last_ = link;
    }
}

// A merge sort of the first `count` links of `rest`, by their forward pointers alone.
// NOLINTNEXTLINE(misc-no-recursion): as deep as the logarithm of the count
ChainLink* Chain::takeSorted(ChainLink*& rest, int count, Order comesBefore) {
    ChainLink* sorted = rest;
    if (count == 1) {
        rest = rest->next_;
        sorted->next_ = nullptr;
        return sorted;
    }
    ChainLink* left = takeSorted(rest, count / 2, comesBefore);
    ChainLink* right = takeSorted(rest, count - count / 2, comesBefore);
    ChainLink** end = &sorted;
    while (left != nullptr && right != nullptr) {
        ChainLink*& least = comesBefore(*right, *left) ? right : left;
        *end = least;
        end = &least->next_;
        least = least->next_;
    }
    *end = left != nullptr ? left : right;
    return sorted;
}

}  // namespace daub::detail

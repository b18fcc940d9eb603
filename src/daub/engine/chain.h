// A list whose links are inside its members, so that it has no capacity. A member can be removed or
// destroyed at any moment, even by the visit to itself or to another.
#pragma once

namespace daub::detail {

class Chain;

class ChainLink {
public:
    ChainLink(const ChainLink&) = delete;
    ChainLink& operator=(const ChainLink&) = delete;

protected:
    ChainLink() = default;
    ~ChainLink() { unlink(); }

    Chain* chain() const { return chain_; }
    void unlink();

private:
    friend class Chain;

    Chain* chain_ = nullptr;
    ChainLink* next_ = nullptr;
    ChainLink* previous_ = nullptr;
};

class Chain {
public:
    using Order = bool (*)(const ChainLink& first, const ChainLink& second);

    Chain() = default;
    Chain(const Chain&) = delete;
    Chain& operator=(const Chain&) = delete;
    ~Chain() { clear(); }

    int size() const { return size_; }
    const ChainLink* last() const { return last_; }
    bool isBeingVisited() const { return walks_ != nullptr; }

    /// Takes it from any chain that it is in.
    void append(ChainLink& link);
    void remove(ChainLink& link);
    void clear();
    /// Not during a visit. The members stay the same, which is why it is const.
    void sort(Order comesBefore) const;

    /// Visits those that were members when it began and still are. Visits may nest.
    template <class Member, class Visit>
    void forEach(Visit visit) const {
        Walk walk(*this);
        while (ChainLink* link = walk.take()) visit(static_cast<Member&>(*link));
    }

private:
    /// The part of the chain that a visit has yet to reach.
    struct Walk {
        explicit Walk(const Chain& walked);
        Walk(const Walk&) = delete;
        Walk& operator=(const Walk&) = delete;
        ~Walk() { chain.walks_ = outer; }

        ChainLink* take();

        const Chain& chain;
        Walk* outer;
        ChainLink* next;
        ChainLink* last;
    };

    static ChainLink* takeSorted(ChainLink*& rest, int count, Order comesBefore);

    mutable ChainLink* first_ = nullptr;
    mutable ChainLink* last_ = nullptr;
    mutable Walk* walks_ = nullptr;
    int size_ = 0;
};

}  // namespace daub::detail

// Things that update and draw themselves, in layers. A scene that wants them has an `Entities`:
//
//     void update(daub::Tick& tick) override { entities.update(tick); }
//     void draw(daub::Renderer& r) const override { entities.draw(r); }
//
// The game owns each entity, wherever it likes: in a member, a pool, an arena or a unique_ptr.
#pragma once

#include <cstdint>
#include <limits>

#include "daub/engine/chain.h"

namespace daub {

class Renderer;
class Tick;

class Entity : private detail::ChainLink {
public:
    /// Higher layers are drawn over lower ones; within a layer, later additions over earlier.
    explicit Entity(int layer = 0) : layer_(layer) {}
    /// A destroyed entity leaves its scene by itself.
    virtual ~Entity() = default;

    virtual void update(Tick& /*tick*/) {}
    /// The camera, clip and opacity are put back afterwards.
    virtual void draw(Renderer& /*r*/) const {}

    int layer() const { return layer_; }
    /// Any value will do: give it the y of the entity's feet to sort by depth.
    void setLayer(int layer);

    bool isInScene() const { return chain() != nullptr; }
    void leaveScene() { unlink(); }

private:
    friend class Entities;
    friend class detail::Chain;

    int layer_;
    std::uint32_t arrival_ = 0;
};

/// Any number of entities. Adding and removing take constant time, and both are safe, as is
/// destroying an entity, in the middle of `update` or `forEach`.
class Entities : private detail::Chain {
public:
    /// Takes it from wherever it was. If added during `update`, it is drawn in this frame and first
    /// updated in the next.
    void add(Entity& entity);
    using Chain::clear;
    using Chain::size;

    /// Updates each entity once, in the order that they are drawn.
    void update(Tick& tick);
    /// Draws the layers from `lowest` to `highest`, both included.
    void draw(Renderer& r, int lowest = std::numeric_limits<int>::min(),
              int highest = std::numeric_limits<int>::max()) const;

    /// Calls `visit(Entity&)` for each.
    template <class Visit>
    void forEach(Visit visit) {
        putInOrder();
        Chain::forEach<Entity>(visit);
    }

private:
    friend class Entity;
    void putInOrder() const;

    std::uint32_t arrivals_ = 0;
    mutable bool isInOrder_ = true;
};

}  // namespace daub

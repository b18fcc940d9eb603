#include "daub/engine/entity.h"

#include "daub/render/renderer.h"

namespace daub {

void Entity::setLayer(int layer) {
    if (layer != layer_ && isInScene()) static_cast<Entities*>(chain())->isInOrder_ = false;
    layer_ = layer;
}

void Entities::add(Entity& entity) {
    const auto* const top = static_cast<const Entity*>(last());
    if (top != nullptr && top->layer_ > entity.layer_) isInOrder_ = false;
    entity.arrival_ = arrivals_++;
    append(entity);
}

void Entities::update(Tick& tick) {
    forEach([&](Entity& entity) { entity.update(tick); });
}

void Entities::draw(Renderer& r, int lowest, int highest) const {
    putInOrder();
    Chain::forEach<const Entity>([&](const Entity& entity) {
        if (entity.layer_ >= lowest && entity.layer_ <= highest) r.scoped([&] { entity.draw(r); });
    });
}

// Ties go by arrival and not by the order so far, so that a game plays the same however often it
// happens to be drawn.
void Entities::putInOrder() const {
    if (isInOrder_ || isBeingVisited()) return;
    sort([](const detail::ChainLink& first, const detail::ChainLink& second) {
        const auto& a = static_cast<const Entity&>(first);
        const auto& b = static_cast<const Entity&>(second);
        return a.layer_ != b.layer_ ? a.layer_ < b.layer_ : a.arrival_ < b.arrival_;
    });
    isInOrder_ = true;
}

}  // namespace daub

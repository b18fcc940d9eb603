// Budget: Entities, with one entity
// Symbols: Entity|Entities
#include <daub.h>

#include "../program.h"

namespace {
daub::Entities entities;
daub::Entity entity;
}  // namespace

void budget::update(daub::Tick& tick) {
    entities.add(entity);
    entities.update(tick);
}
void budget::draw(daub::Renderer& r) { entities.draw(r); }

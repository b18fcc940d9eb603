// What others need of a sprite call.
#pragma once

#include "daub/graphics/image.h"
#include "daub/render/call.h"

namespace daub::detail {

void paintSprite(const Call& call, const Canvas& canvas, const Box& area);

/// The top left corner of the picture of a call of `kSpriteKind`, which may be outside its bounds.
Point spriteOrigin(const Call& call);

Flip spriteFlip(const Call& call);

/// Not in `kSpriteKind`, which every game links.
void markSpriteEdit(const Call& call, const Edit& edit, Damage& damage);

}  // namespace daub::detail

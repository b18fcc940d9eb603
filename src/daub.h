// Daub: a 2D game engine that sends only what changed. This header is all that a game includes.
#pragma once

#if __cplusplus < 201703L && (!defined(_MSVC_LANG) || _MSVC_LANG < 201703L)
#error \
    "Daub needs C++17: compile with -std=gnu++17 (PlatformIO: build_unflags = -std=gnu++11, build_flags = -std=gnu++17)"
#else

#include "daub/audio/audio.h"
#include "daub/base/geometry.h"
#include "daub/base/log.h"
#include "daub/base/placement.h"
#include "daub/base/random.h"
#include "daub/base/text.h"
#include "daub/debug/debug_overlay.h"
#include "daub/engine/camera.h"
#include "daub/engine/engine.h"
#include "daub/engine/entity.h"
#include "daub/engine/scene_arena.h"
#include "daub/engine/stats_log.h"
#include "daub/engine/transition.h"
#include "daub/display/dcs_display.h"
#include "daub/display/oled_display.h"
#include "daub/display/panels.h"
#include "daub/display/scaled_display.h"
#include "daub/graphics/clip.h"
#include "daub/graphics/font_builder.h"
#include "daub/graphics/image_buffer.h"
#include "daub/graphics/palettes.h"
#include "daub/graphics/text_art.h"
#include "daub/graphics/tile_grid.h"
#include "daub/level/level.h"
#include "daub/memory/arena.h"
#include "daub/memory/monitor.h"
#include "daub/memory/pool.h"
#include "daub/render/screen.h"
#include "daub/render/snapshot.h"
#include "daub/render/surface.h"
#include "daub/storage/saves.h"

#endif

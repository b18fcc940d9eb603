daub_add_example(animated_tilemap SOURCES animated_tilemap.cpp)
daub_add_assets(animated_tilemap FILES art/island.tmx)

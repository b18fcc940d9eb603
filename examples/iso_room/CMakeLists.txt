daub_add_example(iso_room SOURCES iso_room.cpp)
daub_add_assets(iso_room FILES
    art/room.tmx art/walls.png:frame=32x64 art/witch.png:frame=16x24 art/cat.png:frame=16x16)

daub_add_example(palettes SOURCES palettes.cpp)
daub_add_assets(palettes FILES art/falls.png:bank=1 art/bird.png:bank=4)

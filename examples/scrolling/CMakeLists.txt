daub_add_example(scrolling SOURCES scrolling.cpp)
daub_add_assets(scrolling FILES art/trail.tmx art/fox.png:frame=24x16)

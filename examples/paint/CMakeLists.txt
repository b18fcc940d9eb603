daub_add_example(paint SOURCES paint.cpp)
daub_add_assets(paint FILES art/page.png:bank=1 art/tools.png:frame=12x12)

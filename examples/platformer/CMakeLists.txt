daub_add_example(platformer SOURCES menus.cpp play.cpp)
daub_add_assets(platformer FILES
    art/hills.tmx art/caves.tmx art/peak.tmx art/title.tmx art/summit.tmx
    art/sprites/hero.png:frame=32x28
    art/sprites/enemies.png:frame=24x20
    art/sprites/lift.png:frame=48x14
    art/sprites/flag.png:frame=24x40:name=banner
    art/sprites/gate.png:frame=64x64
    art/sprites/icons.png:frame=16x16
    art/sprites/logo.png
    art/capitals.bdf)

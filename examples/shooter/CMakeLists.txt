daub_add_example(shooter SOURCES battle.cpp shooter.cpp)
daub_add_assets(shooter FILES
    art/arcade.bdf art/logo.png art/icons.png:frame=12x12
    art/sky_blue.png art/sky_green.png art/sky_red.png
    art/planet_ringed.png art/planet_ocean.png art/planet_molten.png
    art/ship.png:frame=26x26 art/flame.png:frame=12x12 art/shield.png:frame=34x34 art/bolt.png
    art/drone.png:frame=22x20 art/dart.png:frame=18x24 art/moth.png:frame=28x22
    art/spinner.png:frame=28x28 art/gunship.png:frame=42x34 art/rock.png:frame=30x30
    art/crab.png:frame=88x62 art/queen.png:frame=104x68 art/core.png:frame=112x76
    art/pellet.png:frame=8x8 art/plasma.png:frame=10x10
    art/blast.png:frame=30x30 art/big_blast.png:frame=56x56
    art/gem.png:frame=10x12 art/pod_power.png:frame=20x20 art/pod_guard.png:frame=20x20
    art/pod_nova.png:frame=20x20 art/pod_life.png:frame=20x20)

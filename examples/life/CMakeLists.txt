if(TARGET daub_life_scene)
    daub_add_example(life SOURCES life.cpp LIBRARIES daub_life_scene)
endif()

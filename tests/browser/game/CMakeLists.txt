cmake_minimum_required(VERSION 3.21)
project(probe LANGUAGES CXX)

if(PROJECT_IS_TOP_LEVEL)
    set(DAUB_SIMULATOR ON)
    add_subdirectory(lib/daub)

    add_executable(typist probe.cpp)
    target_compile_definitions(typist PRIVATE IS_TYPIST=true)
    target_link_libraries(typist PRIVATE daub::main)
    daub_add_assets(typist FILES tools.png)
endif()

add_executable(probe probe.cpp)
target_compile_definitions(probe PRIVATE IS_TYPIST=false)
target_link_libraries(probe PRIVATE daub::main)
daub_add_assets(probe FILES tools.png)

# Whole games on RV32; see docs/games.md. scripts/bench names the examples in DAUB_GAMES.
if(DAUB_CHIP STREQUAL "rv32")
    add_library(daub_bench_player OBJECT EXCLUDE_FROM_ALL play.cpp ../rv32/chip.cpp)
    target_link_libraries(daub_bench_player PUBLIC daub_bench_rig)

    # An example's own CMakeLists.txt calls this, and so makes firmware.
    function(daub_add_example name)
        cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "SOURCES;LIBRARIES")
        daub_add_firmware(${name} SOURCES ${ARG_SOURCES}
                          LIBRARIES ${ARG_LIBRARIES} daub_bench_player)
    endfunction()

    foreach(name IN LISTS DAUB_GAMES)
        set(folder "${PROJECT_SOURCE_DIR}/examples/${name}")
        file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
        if(EXISTS "${folder}/CMakeLists.txt")
            add_subdirectory("${folder}" "examples/${name}" EXCLUDE_FROM_ALL)
        elseif(sources)
            daub_add_example(${name} SOURCES ${sources})
        endif()
    endforeach()
elseif(NOT DAUB_CHIP)
    add_executable(bench_readings readings.cpp ../../host/simulator/input_script.cpp)
    target_include_directories(bench_readings PRIVATE .. ../../host ../../src)
endif()

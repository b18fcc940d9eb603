# The benchmark's programs. scripts/bench builds and runs them; see docs/benchmark.md.
add_library(daub_bench_rig STATIC rig/stage.cpp)
target_include_directories(daub_bench_rig PUBLIC .)
target_link_libraries(daub_bench_rig PUBLIC daub)

# These two are kept apart, so that any other set of scenes can be put in workloads.hpp.
add_library(daub_bench_standard STATIC scenes/standard.cpp scenes/rehearsal.cpp)
add_library(daub_bench_more STATIC scenes/other.cpp scenes/features.cpp scenes/props.cpp)
target_link_libraries(daub_bench_standard PUBLIC daub_bench_rig)
target_link_libraries(daub_bench_more PUBLIC daub_bench_rig)

if(DAUB_CHIP STREQUAL "rv32")
    daub_add_firmware(measure_standard SOURCES rv32/measure.cpp rv32/chip.cpp
                      LIBRARIES daub_bench_standard)
    daub_add_firmware(measure_more SOURCES rv32/measure.cpp rv32/chip.cpp
                      LIBRARIES daub_bench_more)
    target_compile_definitions(measure_more PRIVATE "DAUB_SCENES=otherScenes,featureScenes")
    daub_add_firmware(hello_board SMALL SOURCES rv32/hello_board.cpp ../examples/hello/hello.cpp)

    list(JOIN CMAKE_CROSSCOMPILING_EMULATOR "\n" emulator)
    file(WRITE "${PROJECT_BINARY_DIR}/emulator.txt" "${emulator}\n")
elseif(NOT DAUB_CHIP)
    add_executable(bench_capture host/capture.cpp)
    target_link_libraries(bench_capture PRIVATE daub_bench_standard)

    find_package(benchmark QUIET)
    if(benchmark_FOUND)
        add_executable(bench_timing host/timing.cpp)
        target_link_libraries(bench_timing PRIVATE daub_bench_standard daub_bench_more
                              benchmark::benchmark)
    endif()
endif()

add_subdirectory(games)

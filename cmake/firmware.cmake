# Programs for an emulated chip. Read when a toolchain from cmake/toolchains/ sets DAUB_CHIP.

# The library once more at -Os, for measuring flash.
add_library(daub_small STATIC EXCLUDE_FROM_ALL ${DAUB_SOURCES})
target_include_directories(daub_small PUBLIC src)
target_compile_options(daub_small PUBLIC -Os)

add_library(daub_runtime OBJECT cmake/firmware_runtime.cpp)

# daub_add_firmware(NAME [TEST] [SMALL] SOURCES file... [LIBRARIES target...])
#
# Makes bin/NAME and the linker's map bin/NAME.map. The target run_NAME runs it under QEMU.
#   TEST   is also a test, which passes if main returns 0
#   SMALL  compiles it and the library at -Os
function(daub_add_firmware name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "TEST;SMALL" "" "SOURCES;LIBRARIES")
    add_executable(${name} ${ARG_SOURCES})
    target_link_libraries(${name} PRIVATE ${ARG_LIBRARIES} daub_runtime
                          $<IF:$<BOOL:${ARG_SMALL}>,daub_small,daub>)
    target_link_options(${name} PRIVATE "LINKER:-Map=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${name}.map")
    add_custom_target(run_${name} COMMAND ${name} DEPENDS ${name} USES_TERMINAL)
    if(ARG_TEST)
        add_test(NAME ${DAUB_CHIP}.${name} COMMAND ${name})
    endif()
endfunction()

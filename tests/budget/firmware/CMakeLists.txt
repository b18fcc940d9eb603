# The memory budget; see ../program.h. A module joins by adding a file to ../modules.
if(NOT DAUB_CHIP STREQUAL "rv32")
    return()
endif()

file(GLOB layers CONFIGURE_DEPENDS ../core/*.cpp)
file(GLOB modules CONFIGURE_DEPENDS ../modules/*.cpp)
list(GET layers -1 least_game)

add_library(budget_main OBJECT ../main.cpp)
add_library(budget_game OBJECT ${least_game})
target_link_libraries(budget_game PRIVATE daub_small)

set(programs)
foreach(source ../empty.cpp ${layers} ${modules})
    cmake_path(GET source STEM name)
    if(source STREQUAL least_game)
        set(source $<TARGET_OBJECTS:budget_game>)
    elseif(source IN_LIST modules)
        list(APPEND source $<TARGET_OBJECTS:budget_game>)
    endif()
    daub_add_firmware(budget_${name} SMALL SOURCES ${source} LIBRARIES budget_main)
    list(APPEND programs budget_${name})
endforeach()

# The least game again, linked with every object of the library, as Arduino's tools do it.
daub_add_firmware(budget_whole_library SMALL SOURCES $<TARGET_OBJECTS:budget_game>
                  LIBRARIES budget_main -Wl,--whole-archive daub_small -Wl,--no-whole-archive)

string(REGEX REPLACE "nm$" "size" size_tool "${CMAKE_NM}")
string(JOIN " " emulator ${CMAKE_CROSSCOMPILING_EMULATOR})
set(measure ${CMAKE_COMMAND} "-DBIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}" "-DNM=${CMAKE_NM}"
    "-DSIZE=${size_tool}" "-DEMULATOR=${emulator}" "-DTABLE=${PROJECT_BINARY_DIR}/budget.md"
    -P "${CMAKE_CURRENT_SOURCE_DIR}/../measure.cmake")
add_custom_target(budget COMMAND ${measure} DEPENDS ${programs} budget_whole_library VERBATIM)
add_test(NAME rv32.a_module_that_is_not_used_adds_no_byte COMMAND ${measure})

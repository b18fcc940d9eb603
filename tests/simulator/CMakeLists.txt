find_package(GIF REQUIRED)
find_package(PNG REQUIRED)
daub_add_test(simulator_test
    SOURCES recording_test.cpp session_test.cpp window_test.cpp
    LIBRARIES daub_sdl daub_host_memory GIF::GIF PNG::PNG)

add_executable(input_echo input_echo.cpp)
target_link_libraries(input_echo PRIVATE daub::main)
add_test(NAME simulator.on_a_desktop
    COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/on_a_desktop.sh" $<TARGET_FILE:input_echo>)

get_property(examples GLOBAL PROPERTY DAUB_EXAMPLES)
foreach(example IN LISTS examples)
    add_test(NAME examples.${example}.is_exact_on_every_panel
        COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/every_panel.sh" $<TARGET_FILE:${example}>
                "${PROJECT_SOURCE_DIR}/examples/${example}/demo.input")
endforeach()

if(TARGET dirty_regions)
    add_test(NAME examples.dirty_regions.modes_and_outlines
        COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/dirty_regions.sh" $<TARGET_FILE:dirty_regions>)
endif()

# Each folder here is an example, and is found by itself. Its program is made of all its .cpp files,
# unless it has a CMakeLists.txt of its own, which then calls daub_add_example.

# daub_add_example(NAME SOURCES file... [LIBRARIES target...])
#
# Makes bin/NAME, which runs in the simulator, and has tests/simulator verify it on every panel.
function(daub_add_example name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "SOURCES;LIBRARIES")
    add_executable(${name} ${ARG_SOURCES})
    target_link_libraries(${name} PRIVATE ${ARG_LIBRARIES} daub::main)
    set_property(GLOBAL APPEND PROPERTY DAUB_EXAMPLES ${name})
endfunction()

file(GLOB folders CONFIGURE_DEPENDS LIST_DIRECTORIES true RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *)
foreach(name IN LISTS folders)
    file(GLOB recipe CONFIGURE_DEPENDS "${name}/CMakeLists.txt")
    file(GLOB sources CONFIGURE_DEPENDS "${name}/*.cpp")
    if(recipe)
        add_subdirectory("${name}")
    elseif(sources)
        daub_add_example("${name}" SOURCES ${sources})
    endif()
endforeach()

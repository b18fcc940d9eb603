if(NOT TARGET PkgConfig::WAYLAND)
    return()
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_program(WAYLAND_SCANNER wayland-scanner REQUIRED)
pkg_check_modules(WAYLAND_SERVER REQUIRED IMPORTED_TARGET wayland-server)
pkg_get_variable(protocols wayland-protocols pkgdatadir)

set(generated "${CMAKE_CURRENT_BINARY_DIR}/generated")
file(MAKE_DIRECTORY "${generated}" "${CMAKE_CURRENT_BINARY_DIR}/empty")
if(NOT EXISTS "${generated}/xdg-shell.inc")
    set(shell "${protocols}/stable/xdg-shell/xdg-shell.xml")
    execute_process(COMMAND "${WAYLAND_SCANNER}" server-header "${shell}" "${generated}/xdg-shell-server.h"
                    COMMAND_ERROR_IS_FATAL ANY)
    execute_process(COMMAND "${WAYLAND_SCANNER}" public-code "${shell}" "${generated}/xdg-shell.inc"
                    COMMAND_ERROR_IS_FATAL ANY)
endif()

daub_add_test(wayland_test
    SOURCES fake_compositor.cpp wayland_test.cpp
    LIBRARIES daub_run daub_wayland PkgConfig::WAYLAND_SERVER Threads::Threads)
target_include_directories(wayland_test SYSTEM PRIVATE "${generated}")
target_compile_definitions(wayland_test PRIVATE "DAUB_EMPTY_FOLDER=\"${CMAKE_CURRENT_BINARY_DIR}/empty\"")

set(examples)
get_property(names GLOBAL PROPERTY DAUB_EXAMPLES)
foreach(name IN LISTS names)
    list(APPEND examples $<TARGET_FILE:${name}>)
endforeach()
add_test(NAME wayland.runs_every_example
    COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/every_example.sh" ${examples})
foreach(backend wayland sdl)
    add_test(NAME life.on_${backend}
        COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/life_on_a_desktop.sh" $<TARGET_FILE:daub-life> ${backend})
endforeach()

# An installed Daub looks for the same modules; see cmake/daub-config.cmake.in.
set(DAUB_WAYLAND_MODULES wayland-client wayland-cursor xkbcommon libdecor-0 CACHE INTERNAL "")
find_package(PkgConfig)
if(PKG_CONFIG_FOUND AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    pkg_check_modules(WAYLAND IMPORTED_TARGET GLOBAL ${DAUB_WAYLAND_MODULES})
endif()

if(WAYLAND_FOUND)
    add_library(daub_wayland STATIC
        connection.cpp keyboard.cpp mouse.cpp stop_signals.cpp swapchain.cpp window.cpp)
    target_link_libraries(daub_wayland PRIVATE PkgConfig::WAYLAND)
else()
    add_library(daub_wayland STATIC absent.cpp)
endif()
target_link_libraries(daub_wayland PUBLIC daub_desktop)

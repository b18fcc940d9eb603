find_package(SDL2 REQUIRED)

add_library(daub_sdl_native STATIC controls.cpp direct_window.cpp native_window.cpp)
target_link_libraries(daub_sdl_native PUBLIC daub_run SDL2::SDL2)
target_compile_definitions(daub_sdl_native PUBLIC SDL_MAIN_HANDLED)

# The simulator's window and speaker.
add_library(daub_sdl STATIC services.cpp window.cpp)
target_link_libraries(daub_sdl PUBLIC daub_sdl_native daub_simulator)

# All of the simulator but its window.
find_package(CLI11 REQUIRED)
find_package(GIF 5.1 REQUIRED)
find_package(PNG REQUIRED)

# The part that needs no virtual panel, and leaves the heap alone.
add_library(daub_run STATIC
    gif_file.cpp input_script.cpp picture.cpp run.cpp verifier.cpp window_run.cpp)
target_link_libraries(daub_run PUBLIC daub daub_desktop PRIVATE GIF::GIF PNG::PNG)

add_library(daub_simulator STATIC
    options.cpp peripherals.cpp save_files.cpp session.cpp view.cpp)
target_link_libraries(daub_simulator PUBLIC daub_run daub_host_memory daub_panel
                      PRIVATE CLI11::CLI11)

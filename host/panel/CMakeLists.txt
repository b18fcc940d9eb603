# Virtual displays, for the simulator and the tests: #include "panel/virtual_panel.h"
add_library(daub_panel STATIC panel_choice.cpp virtual_bus.cpp virtual_oled.cpp virtual_panel.cpp)
target_include_directories(daub_panel PUBLIC ..)
target_link_libraries(daub_panel PUBLIC daub)

daub_find_assets_tool(ignored)

if(NOT CMAKE_CROSSCOMPILING OR EMSCRIPTEN)
    add_subdirectory(life)
endif()

# WebAssembly, through Emscripten. A program that links daub::main becomes one HTML file.
execute_process(COMMAND em-config EMSCRIPTEN_ROOT
                OUTPUT_VARIABLE emscripten OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
if(NOT emscripten)
    message(FATAL_ERROR "Emscripten is not on the PATH. Debian's package is emscripten.")
endif()
include("${emscripten}/cmake/Modules/Platform/Emscripten.cmake")
set(CMAKE_EXECUTABLE_SUFFIX_CXX .html)

# Debian's Emscripten needs modules from this folder, which only Debian's own Node searches.
if(IS_DIRECTORY /usr/share/nodejs)
    set(CMAKE_CXX_LINKER_LAUNCHER env NODE_PATH=/usr/share/nodejs)
endif()

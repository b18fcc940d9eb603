# Daub as a library needs only a C++17 compiler: add_subdirectory(daub), then link daub::daub.
# Built by itself, it also makes the simulator, tools, examples and tests; see CMakePresets.json.
cmake_minimum_required(VERSION 3.21)
project(daub VERSION 0.1.0 LANGUAGES CXX)

if(PROJECT_IS_TOP_LEVEL)
    include(cmake/settings.cmake)
endif()

file(GLOB_RECURSE DAUB_SOURCES CONFIGURE_DEPENDS src/*.cpp)
add_library(daub ${DAUB_SOURCES})
add_library(daub::daub ALIAS daub)
target_include_directories(daub PUBLIC src)
target_compile_features(daub PUBLIC cxx_std_17)
include(cmake/assets.cmake)

if(PROJECT_IS_TOP_LEVEL)
    if(DAUB_CHIP)
        include(cmake/firmware.cmake)
    endif()
    enable_testing()
    set(DAUB_PARTS "host;tools;examples" CACHE STRING
        "Folders to build beside the library, in order: any of host, tools, examples, bench, tests")
    foreach(part IN LISTS DAUB_PARTS)
        file(GLOB found CONFIGURE_DEPENDS ${part}/CMakeLists.txt)
        if(found)
            add_subdirectory(${part})
        endif()
    endforeach()
endif()

# game/ is built for the simulator here, and for a browser by the test, which compares the two.
add_subdirectory(game)
daub_find_assets_tool(assets_tool)
if(TARGET ${assets_tool})
    set(assets_tool $<TARGET_FILE:${assets_tool}>)
endif()

# Debian's Python has the packages, and may not be the first on the PATH.
find_program(DAUB_SYSTEM_PYTHON python3 HINTS /usr/bin REQUIRED)
add_test(NAME Browser.PlaysAGameInChromium
    COMMAND "${DAUB_SYSTEM_PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/browser_test.py"
            $<TARGET_FILE:probe> ${assets_tool})
set_tests_properties(Browser.PlaysAGameInChromium PROPERTIES PROCESSORS 2 COST 100)

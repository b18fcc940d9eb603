# A game outside the checkout, built from this build's installation and from a git URL.
get_directory_property(options LINK_OPTIONS)
list(JOIN options " " options)
foreach(way installed fetched)
    add_test(NAME Package.RunsAGameWhen_${way}
        COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/build_game.sh" ${way} "${PROJECT_BINARY_DIR}" "${options}")
endforeach()

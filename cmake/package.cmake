# `cmake --install`: the library, and whichever of the simulator and daub-assets are in the build.
# The build folder is such a package too, for `-Ddaub_DIR=build`.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
set(config_folder "${CMAKE_INSTALL_LIBDIR}/cmake/daub")

# Exports `target` and those of Daub's targets that it links, as daub::NAME for daub_NAME.
function(daub_export target group)
    get_target_property(done ${target} EXPORT_NAME)
    get_target_property(is_imported ${target} IMPORTED)
    if(done OR is_imported)
        return()
    endif()
    string(REGEX REPLACE "^daub_" "" name ${target})
    get_target_property(folders ${target} INTERFACE_INCLUDE_DIRECTORIES)
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
    if(folders)
        set_target_properties(${target} PROPERTIES
            INTERFACE_INCLUDE_DIRECTORIES "$<BUILD_INTERFACE:${folders}>")
    endif()
    install(TARGETS ${target} EXPORT ${group} INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")

    get_target_property(libraries ${target} LINK_LIBRARIES)
    foreach(library IN LISTS libraries)
        if(TARGET ${library})
            daub_export(${library} ${group})
        endif()
    endforeach()
endfunction()

daub_export(daub daub-library)
export(EXPORT daub-library NAMESPACE daub::)
install(EXPORT daub-library NAMESPACE daub:: DESTINATION "${config_folder}")
install(DIRECTORY src/ DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}" FILES_MATCHING PATTERN "*.h")

if(TARGET daub_main AND NOT EMSCRIPTEN)
    daub_export(daub_main daub-simulator)
    export(EXPORT daub-simulator NAMESPACE daub::)
    install(EXPORT daub-simulator NAMESPACE daub:: DESTINATION "${config_folder}")
endif()
if(TARGET daub-assets)
    install(TARGETS daub-assets)
endif()

configure_package_config_file(cmake/daub-config.cmake.in daub-config.cmake
                              INSTALL_DESTINATION "${config_folder}" PATH_VARS CMAKE_INSTALL_BINDIR)
configure_file(cmake/assets.cmake assets.cmake COPYONLY)
write_basic_package_version_file(daub-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES "${PROJECT_BINARY_DIR}/daub-config.cmake"
              "${PROJECT_BINARY_DIR}/daub-config-version.cmake" cmake/assets.cmake
        DESTINATION "${config_folder}")
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DOCDIR}")

# After `cmake --install`, find_package(taquin) gives taquin::rules and, if built, taquin::taquin and taquin::c.
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/taquin)

install(TARGETS taquin_rules EXPORT taquin)
if(TARGET taquin)
    install(TARGETS taquin EXPORT taquin)
endif()
if(TARGET taquin_cli)
    install(TARGETS taquin_cli)
endif()
install(DIRECTORY include/taquin TYPE INCLUDE)
install(FILES LICENSE TYPE DOC)

install(EXPORT taquin NAMESPACE taquin:: FILE taquin-targets.cmake DESTINATION ${package_folder})
configure_file(cmake/taquin-config.cmake.in taquin-config.cmake @ONLY)
write_basic_package_version_file(taquin-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/taquin-config.cmake ${PROJECT_BINARY_DIR}/taquin-config-version.cmake
    DESTINATION ${package_folder})

if(PROJECT_IS_TOP_LEVEL)
    include(${CMAKE_CURRENT_LIST_DIR}/debian.cmake)
endif()

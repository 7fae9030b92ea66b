file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
add_library(taquin_c SHARED ${sources})
add_library(taquin::c ALIAS taquin_c)
# The SOVERSION changes only if a program built against an earlier taquin.h would break.
set_target_properties(taquin_c PROPERTIES OUTPUT_NAME taquin-c EXPORT_NAME c VERSION ${PROJECT_VERSION} SOVERSION 1)
target_include_directories(taquin_c
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(taquin_c PRIVATE taquin::taquin)
set_source_files_properties(src/boundary.cpp PROPERTIES COMPILE_DEFINITIONS TAQUIN_VERSION="${PROJECT_VERSION}")

if(NOT APPLE)
    target_link_options(taquin_c PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
    set_target_properties(taquin_c PROPERTIES LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
endif()

if(TAQUIN_INSTALL)
    # Relative paths, because the prefix may be chosen as late as `cmake --install`.
    file(RELATIVE_PATH lib_to_include ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
    configure_file(taquin.pc.in taquin.pc @ONLY)
    install(TARGETS taquin_c EXPORT taquin)
    install(FILES include/taquin.h TYPE INCLUDE)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/taquin.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endif()

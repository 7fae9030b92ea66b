taquin_require(CLI11 2.1 CLIUtils/CLI11 v2.4.2)
taquin_require(fmt 8 fmtlib/fmt 10.2.1)

# Everything but main(), so that other front ends can share the flags, the input and the answers.
file(GLOB sources CONFIGURE_DEPENDS *.cpp commands/*.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(taquin_commands STATIC ${sources})
target_include_directories(taquin_commands PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(taquin_commands PUBLIC taquin::taquin PRIVATE CLI11::CLI11 fmt::fmt)
taquin_use_decoders(taquin_commands ${CMAKE_CURRENT_SOURCE_DIR}/decode.cpp)
# The engine does the work, so the sanitized builds need not optimise this.
target_compile_options(taquin_commands PRIVATE $<$<CONFIG:Debug>:-O0>)
# CLI11 is slow to optimise, and runs once.
set_source_files_properties(command_line.cpp PROPERTIES
    COMPILE_OPTIONS $<IF:$<CONFIG:Debug>,-O0,-O1> COMPILE_DEFINITIONS TAQUIN_VERSION="${PROJECT_VERSION}")

add_executable(taquin_cli main.cpp)
set_target_properties(taquin_cli PROPERTIES OUTPUT_NAME taquin)
target_link_libraries(taquin_cli PRIVATE taquin_commands)

if(TAQUIN_INSTALL AND NOT CMAKE_CROSSCOMPILING)
    add_subdirectory(manual)
endif()

add_executable(taquin_manual main.cpp man_page.cpp completions.cpp)
target_link_libraries(taquin_manual PRIVATE taquin_commands fmt::fmt)
target_compile_definitions(taquin_manual PRIVATE TAQUIN_VERSION="${PROJECT_VERSION}")
# It runs once, for a moment.
target_compile_options(taquin_manual PRIVATE -O0)

set(man ${CMAKE_CURRENT_BINARY_DIR}/taquin.1)
set(bash ${CMAKE_CURRENT_BINARY_DIR}/taquin.bash)
set(zsh ${CMAKE_CURRENT_BINARY_DIR}/_taquin)
add_custom_command(TARGET taquin_manual POST_BUILD
    COMMAND taquin_manual ${man} ${bash} ${zsh} BYPRODUCTS ${man} ${bash} ${zsh} VERBATIM)

install(FILES ${man} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${bash} DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME taquin)
install(FILES ${zsh} DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)

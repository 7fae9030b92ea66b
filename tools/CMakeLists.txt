add_subdirectory(train)

foreach(tool partitions packets)
    add_executable(taquin-${tool} ${tool}.cpp)
    target_link_libraries(taquin-${tool} PRIVATE taquin_internal)
endforeach()

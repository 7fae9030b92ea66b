add_subdirectory(train)

add_executable(taquin-packets packets.cpp)
add_executable(taquin-partitions
    partitions/chooser.cpp partitions/gain_model.cpp partitions/main.cpp partitions/tree_sample.cpp)
foreach(tool packets partitions)
    target_link_libraries(taquin-${tool} PRIVATE taquin_internal)
endforeach()

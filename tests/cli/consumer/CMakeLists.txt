# A project that uses an installed taquin. EXAMPLES names a folder of further programs.
cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES CXX)

find_package(taquin 1.0 REQUIRED)

add_executable(rules_only rules_only.cpp)
target_link_libraries(rules_only PRIVATE taquin::rules)

file(GLOB examples ${EXAMPLES}/*.cpp)
foreach(source engine.cpp ${examples})
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE taquin::taquin)
endforeach()

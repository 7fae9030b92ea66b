# A project that uses taquin: installed, unless SUBDIRECTORY or REPOSITORY names its sources.
# EXAMPLES names a folder of further programs.
cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES CXX)

if(SUBDIRECTORY)
    add_subdirectory(${SUBDIRECTORY} taquin)
elseif(REPOSITORY)
    include(FetchContent)
    FetchContent_Declare(taquin GIT_REPOSITORY ${REPOSITORY} GIT_TAG ${COMMIT})
    set(TAQUIN_BUILD_ENGINE OFF)
    FetchContent_MakeAvailable(taquin)
else()
    find_package(taquin 1.0 REQUIRED)
endif()

add_executable(rules_only rules_only.cpp)
target_link_libraries(rules_only PRIVATE taquin::rules)

if(REPOSITORY)
    return()
endif()

if(EXAMPLES)
    file(GLOB examples ${EXAMPLES}/*.cpp)
endif()
foreach(source engine.cpp ${examples})
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE taquin::taquin)
endforeach()

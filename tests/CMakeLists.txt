taquin_require(GTest 1.11 google/googletest v1.14.0)
include(GoogleTest)

# One program for each folder of src/.
foreach(folder platform puzzle notation tables optimal anytime solver)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    if(sources)
        add_executable(${folder}_tests ${sources})
        target_include_directories(${folder}_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
        target_compile_definitions(${folder}_tests PRIVATE TAQUIN_TEST_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
        # The engine does the work; optimising the tests themselves only slows the build.
        target_compile_options(${folder}_tests PRIVATE -O1)
        target_link_libraries(${folder}_tests PRIVATE taquin_internal GTest::gtest_main)
        gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST)
    endif()
endforeach()

if(TARGET taquin_cli)
    add_subdirectory(cli)
endif()

if(TARGET taquin_training)
    add_executable(train_tests train/trainer_test.cpp)
    target_compile_options(train_tests PRIVATE -O1)
    target_link_libraries(train_tests PRIVATE taquin_training GTest::gtest_main)
    gtest_discover_tests(train_tests DISCOVERY_MODE PRE_TEST)
endif()

find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)

set(environment
    TAQUIN=$<TARGET_FILE:taquin_cli>
    TAQUIN_BUILD=${PROJECT_BINARY_DIR}
    CMAKE=${CMAKE_COMMAND}
    # A program that links the library must be built as the library was.
    CMAKE_GENERATOR=${CMAKE_GENERATOR}
    CXX=${CMAKE_CXX_COMPILER}
    CXXFLAGS=${CMAKE_CXX_FLAGS})

file(GLOB scripts CONFIGURE_DEPENDS *_test.py)
if(NOT TAQUIN_INSTALL)
    list(FILTER scripts EXCLUDE REGEX "/package_test\\.py$")
endif()
if(TARGET taquin_mpi)
    list(APPEND environment TAQUIN_MPI=$<TARGET_FILE:taquin_mpi> MPIEXEC=${MPIEXEC_EXECUTABLE})
else()
    list(FILTER scripts EXCLUDE REGEX "/cluster_test\\.py$")
endif()
foreach(script ${scripts})
    cmake_path(GET script STEM module)
    add_test(NAME cli.${module} COMMAND Python3::Interpreter -B -m unittest ${module}
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(cli.${module} PROPERTIES ENVIRONMENT "${environment}" TIMEOUT 900)
endforeach()

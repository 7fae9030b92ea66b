find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
taquin_require(pybind11 2.10 pybind/pybind11 v2.13.6)

Python_add_library(taquin_python MODULE engine.cpp laboratory.cpp objects.cpp)
target_link_libraries(taquin_python PRIVATE taquin::taquin pybind11::headers)
target_compile_definitions(taquin_python PRIVATE TAQUIN_VERSION="${PROJECT_VERSION}")
# pybind11 is slow to optimise, and the time is spent in the engine.
target_compile_options(taquin_python PRIVATE -O1)
set_source_files_properties(objects.cpp PROPERTIES COMPILE_OPTIONS -O2)

# setup.py names the file, since it knows where the package is put together and what this Python calls a module.
if(TAQUIN_PYTHON_MODULE)
    get_filename_component(folder ${TAQUIN_PYTHON_MODULE} DIRECTORY)
    get_filename_component(file ${TAQUIN_PYTHON_MODULE} NAME)
    set_target_properties(taquin_python PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${folder} OUTPUT_NAME ${file} SUFFIX "")
endif()

# Sets TAQUIN_NVCC where there is a CUDA toolkit, and lets `target` call the driver. Nothing of CUDA is linked.
function(taquin_find_cuda target)
    unset(TAQUIN_NVCC CACHE)
    if(NOT TAQUIN_CUDA OR NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
        return()
    endif()
    find_package(CUDAToolkit 12 QUIET)
    set(refusal "CUDA 12 or newer was not found; CUDAToolkit_ROOT says where it is")
    if(CUDAToolkit_FOUND AND CUDAToolkit_NVCC_EXECUTABLE)
        # Each nvcc refuses host compilers that are newer than itself.
        execute_process(COMMAND ${CUDAToolkit_NVCC_EXECUTABLE} -std=c++20 -E -x cu /dev/null
            RESULT_VARIABLE failed OUTPUT_QUIET ERROR_VARIABLE refusal)
    endif()
    if(NOT failed STREQUAL "0")
        if(NOT TAQUIN_CUDA STREQUAL "AUTO")
            message(FATAL_ERROR "The search for GPUs cannot be built: ${refusal}")
        endif()
        return()
    endif()
    set(TAQUIN_NVCC ${CUDAToolkit_NVCC_EXECUTABLE} CACHE INTERNAL "")
    set_source_files_properties(engines/cuda/driver.cpp PROPERTIES COMPILE_DEFINITIONS TAQUIN_CUDA)
    target_include_directories(${target} SYSTEM PRIVATE ${CUDAToolkit_INCLUDE_DIRS})
endfunction()

# Where CUDA was found, compiles `kernels` into a file that `source` of `target` embeds as TAQUIN_KERNEL_FILE.
function(taquin_embed_kernels target source kernels)
    if(NOT TAQUIN_NVCC)
        return()
    endif()
    set(binary ${CMAKE_CURRENT_BINARY_DIR}/${target}.fatbin)
    # Machine code for Hopper. The driver compiles the PTX for any other card from Turing on.
    add_custom_command(OUTPUT ${binary}
        COMMAND ${TAQUIN_NVCC} -fatbin -O3 -std=c++20 --expt-relaxed-constexpr
            -gencode=arch=compute_90,code=sm_90 -gencode=arch=compute_75,code=compute_75
            -I${PROJECT_SOURCE_DIR}/include -I${PROJECT_SOURCE_DIR}/src -I${PROJECT_SOURCE_DIR}/tools
            -MD -MF ${binary}.d ${CMAKE_CURRENT_SOURCE_DIR}/${kernels} -o ${binary}
        DEPENDS ${kernels} DEPFILE ${binary}.d VERBATIM)
    target_sources(${target} PRIVATE ${binary})
    set_source_files_properties(${source} PROPERTIES
        COMPILE_DEFINITIONS "TAQUIN_KERNEL_FILE=\"${binary}\"" OBJECT_DEPENDS ${binary})
endfunction()

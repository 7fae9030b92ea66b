# Where there is a CUDA toolkit, compiles the kernel and gives it to `target` as bytes. Nothing of CUDA is linked.
function(taquin_embed_kernel target)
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

    set(folder ${PROJECT_SOURCE_DIR}/src/engines/cuda)
    set(kernel ${CMAKE_CURRENT_BINARY_DIR}/kernel.fatbin)
    # Machine code for Hopper. The driver compiles the PTX for any other card from Turing on.
    add_custom_command(OUTPUT ${kernel}
        COMMAND ${CUDAToolkit_NVCC_EXECUTABLE} -fatbin -O3 -std=c++20 --expt-relaxed-constexpr
            -gencode=arch=compute_90,code=sm_90 -gencode=arch=compute_75,code=compute_75
            -I${PROJECT_SOURCE_DIR}/include -I${PROJECT_SOURCE_DIR}/src -MD -MF ${kernel}.d
            ${folder}/kernel.cu -o ${kernel}
        DEPENDS ${folder}/kernel.cu DEPFILE ${kernel}.d VERBATIM)
    target_sources(${target} PRIVATE ${kernel})
    set_source_files_properties(${folder}/card.cpp PROPERTIES
        COMPILE_DEFINITIONS "TAQUIN_KERNEL_FILE=\"${kernel}\"" OBJECT_DEPENDS ${kernel})
    target_include_directories(${target} SYSTEM PRIVATE ${CUDAToolkit_INCLUDE_DIRS})
endfunction()

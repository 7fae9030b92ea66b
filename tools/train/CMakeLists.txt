taquin_require(CLI11 2.1 CLIUtils/CLI11 v2.4.2)
include(CheckCXXCompilerFlag)
check_cxx_compiler_flag(-march=native TAQUIN_HAS_MARCH_NATIVE)
check_cxx_compiler_flag(-mprefer-vector-width=512 TAQUIN_HAS_VECTOR_WIDTH)

add_library(taquin_training STATIC backprop.cpp commands.cpp explorer.cpp learner.cpp model.cpp symmetry.cpp trainer.cpp)
target_include_directories(taquin_training PUBLIC ${PROJECT_SOURCE_DIR}/tools)
target_link_libraries(taquin_training PUBLIC taquin_internal)
# The trainer runs where it is built, and its sums of floats only vectorise if they may be reordered.
target_compile_options(taquin_training PRIVATE -ffast-math $<$<BOOL:${TAQUIN_HAS_MARCH_NATIVE}>:-march=native>
    $<$<BOOL:${TAQUIN_HAS_VECTOR_WIDTH}>:-mprefer-vector-width=512>)

add_executable(taquin-train main.cpp)
# CLI11 is slow to optimise, and runs once.
target_compile_options(taquin-train PRIVATE -O0)
target_link_libraries(taquin-train PRIVATE taquin_training CLI11::CLI11)
# This flushes denormals to zero, which Adam's fading moments would otherwise crawl through.
target_link_options(taquin-train PRIVATE -ffast-math)

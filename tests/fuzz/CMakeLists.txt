if(NOT CMAKE_CXX_COMPILER_ID MATCHES Clang)
    message(FATAL_ERROR "The fuzzers need Clang: use the preset fuzz")
endif()

find_package(Threads REQUIRED)
taquin_require(nlohmann_json 3.10 nlohmann/json v3.11.3)
taquin_require_engine_headers()

# Only the code that reads input, so that the solver need not be built.
set(src ${PROJECT_SOURCE_DIR}/src)
file(GLOB sources CONFIGURE_DEPENDS ${src}/text/*.cpp ${src}/platform/*.cpp ${src}/enumerate/*.cpp
    ${src}/vision/*.cpp)
add_library(taquin_readers STATIC ${sources}
    ${src}/proof/packets.cpp ${src}/proof/checkpoint.cpp ${src}/proof/checkpoint_format.cpp
    ${src}/cache/table_store.cpp)
include(${PROJECT_SOURCE_DIR}/cmake/embed_digits.cmake)
taquin_embed_digits(taquin_readers)
target_include_directories(taquin_readers PUBLIC ${src} ${PROJECT_SOURCE_DIR}/tests)
target_include_directories(taquin_readers SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR} ${RAPIDJSON_INCLUDE_DIR})
target_link_libraries(taquin_readers PUBLIC taquin_rules Threads::Threads PRIVATE nlohmann_json::nlohmann_json)

foreach(name boards moves table checkpoint enumeration picture)
    add_executable(fuzz_${name} ${name}.cpp)
    target_link_libraries(fuzz_${name} PRIVATE taquin_readers)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endforeach()

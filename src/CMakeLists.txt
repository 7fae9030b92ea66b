function(taquin_add_library target alias)
    add_library(${target} STATIC ${ARGN})
    add_library(taquin::${alias} ALIAS ${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${alias})
    target_compile_features(${target} PUBLIC cxx_std_20)
    target_include_directories(${target}
        PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
        PRIVATE ${PROJECT_SOURCE_DIR}/src)
endfunction()

# The rules need nothing but the standard library.
file(GLOB rules_sources CONFIGURE_DEPENDS puzzle/*.cpp)
taquin_add_library(taquin_rules rules ${rules_sources})

if(NOT TAQUIN_BUILD_ENGINE)
    return()
endif()

find_package(Threads REQUIRED)
taquin_require(nlohmann_json 3.10 nlohmann/json v3.11.3)
taquin_require_engine_headers()

file(GLOB_RECURSE engine_sources CONFIGURE_DEPENDS
    platform/*.cpp notation/*.cpp tables/*.cpp optimal/*.cpp anytime/*.cpp solver/*.cpp)
taquin_add_library(taquin taquin ${engine_sources})
include(${PROJECT_SOURCE_DIR}/cmake/embed_nets.cmake)
taquin_embed_nets(taquin)
target_include_directories(taquin SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR} ${RAPIDJSON_INCLUDE_DIR})
target_link_libraries(taquin PUBLIC taquin_rules Threads::Threads PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

# For the tests and tools, which may use internal headers.
add_library(taquin_internal INTERFACE)
target_include_directories(taquin_internal INTERFACE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(taquin_internal INTERFACE taquin)

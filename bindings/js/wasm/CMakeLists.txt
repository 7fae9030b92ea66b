# The engine as WebAssembly. scripts/build-js runs this through emcmake.
cmake_minimum_required(VERSION 3.22)
project(taquin_wasm LANGUAGES CXX)

get_filename_component(root ${PROJECT_SOURCE_DIR}/../../.. ABSOLUTE)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -msimd128 -fwasm-exceptions)
# Exceptions work without RTTI, and the names of all the other types would add to the download.
add_compile_options(-fno-rtti)
add_compile_definitions(NDEBUG)

# The header-only libraries are the host's. Links to them keep the rest of the host's headers out.
foreach(header rapidjson xxhash.h)
    find_file(${header}_path ${header} PATHS /usr/include /usr/local/include /opt/homebrew/include
        NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include)
    file(CREATE_LINK ${${header}_path} ${PROJECT_BINARY_DIR}/include/${header} SYMBOLIC)
endforeach()
include_directories(${root}/include ${root}/src)
include_directories(SYSTEM ${PROJECT_BINARY_DIR}/include)

# Parsing these takes most of the time that a source needs.
set(common_headers <algorithm> <array> <atomic> <chrono> <filesystem> <functional> <map> <memory> <mutex> <optional>
    <span> <string> <variant> <vector>)

function(list_sources variable)
    list(TRANSFORM ARGN REPLACE ".+" "${root}/src/\\0/*.cpp")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
    # These need an operating system. The package passes its solver none of them.
    list(FILTER sources EXCLUDE REGEX
        "/src/(api/(compare|native_host|table_upkeep)|platform/(bytes|file|machine|resources)|proof/checkpoint.*|engines/cuda/.*).cpp$")
    # See stand_ins.cpp.
    list(FILTER sources EXCLUDE REGEX "/plain_engines.cpp$")
    set(${variable} ${sources} PARENT_SCOPE)
endfunction()
list_sources(search_sources bounds engines nets paths)
list_sources(other_sources api coach generate platform proof solver)
list_sources(shared_sources puzzle text)
list_sources(vision_sources vision)
file(GLOB own_sources CONFIGURE_DEPENDS *.cpp)
list(FILTER own_sources EXCLUDE REGEX "/(entry|request)\\.cpp$")
list(APPEND other_sources ${own_sources} ${root}/src/textbook/textbook_options.cpp)

# Moves the searches' sources of these names into a list of their own.
function(set_apart variable names)
    set(apart ${search_sources})
    list(FILTER apart INCLUDE REGEX "/(${names})\\.cpp$")
    list(REMOVE_ITEM search_sources ${apart})
    set(${variable} ${apart} PARENT_SCOPE)
    set(search_sources ${search_sources} PARENT_SCOPE)
endfunction()

# The download is to be small, so only the loops that gain from unrolling are compiled for speed alone.
set_apart(inner_loops "nets/evaluator|multi/expander|multi_table|painter")
set_apart(preparations "partitions|levels|families|abstraction|views|node|turn_automaton|net|given_nets|layout")
set_apart(planners "methods|anytime_search|learned_search|mending|known_path|region")
list(APPEND other_sources ${preparations} ${planners})

add_library(inner_loops OBJECT ${inner_loops})
target_compile_options(inner_loops PRIVATE -O2)

add_library(searches OBJECT ${search_sources})
target_compile_options(searches PRIVATE -Os -flto)
target_precompile_headers(searches PRIVATE ${common_headers})

# What both modules have.
add_library(shared OBJECT ${shared_sources} entry.cpp request.cpp)
target_compile_options(shared PRIVATE -Oz -flto)
target_precompile_headers(shared PRIVATE ${common_headers})
# The package reads a module's bytes itself, so the glue needs nothing of Node's.
target_link_options(shared INTERFACE -Os -msimd128 -fwasm-exceptions --no-entry
    -sEXPORT_ES6 -sENVIRONMENT=web,worker -sINCOMING_MODULE_JS_API=instantiateWasm -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB
    -sEXPORTED_FUNCTIONS=_taquin_call,_malloc,_free -sEXPORTED_RUNTIME_METHODS=HEAPU8)

add_executable(taquin $<TARGET_OBJECTS:inner_loops> $<TARGET_OBJECTS:searches> ${other_sources})
target_compile_options(taquin PRIVATE -Oz -flto)
target_precompile_headers(taquin PRIVATE ${common_headers})
target_link_libraries(taquin PRIVATE shared)
# JavaScript has its own pow and exp. Functions with like names have like code, which compresses better side by side;
# the symbol map keeps the names for that.
target_link_options(taquin PRIVATE -sJS_MATH --emit-symbol-map -sBINARYEN_EXTRA_PASSES=--reorder-functions-by-name)
target_link_options(taquin PRIVATE -Wl,--wrap=_ZNSt3__220__throw_system_errorEiPKc)

include(${root}/cmake/embed_nets.cmake)
taquin_embed_nets(taquin)

add_executable(reader picture/calls.cpp ${vision_sources})
target_compile_options(reader PRIVATE -O2)
target_link_libraries(reader PRIVATE shared)
include(${root}/cmake/embed_digits.cmake)
taquin_embed_digits(reader)

include(licences.cmake)

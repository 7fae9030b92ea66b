include(FetchContent)

# Uses the installed package if there is one, else fetches the pinned release.
macro(taquin_require package version repository tag)
    find_package(${package} ${version} QUIET)
    if(NOT ${package}_FOUND)
        # Unless told, these two would install themselves into the user's prefix.
        set(FMT_INSTALL OFF)
        set(INSTALL_GTEST OFF)
        FetchContent_Declare(${package} GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${tag} GIT_SHALLOW ON)
        FetchContent_MakeAvailable(${package})
    endif()
endmacro()

# Of these libraries the headers alone are enough. `folder` is where the repository keeps them.
macro(taquin_require_headers name header repository tag folder)
    find_path(${name}_INCLUDE_DIR ${header})
    if(NOT ${name}_INCLUDE_DIR)
        string(TOLOWER ${name} content)
        # A folder with no CMakeLists.txt keeps the library's own build out of ours.
        FetchContent_Declare(${content} GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${tag} GIT_SHALLOW ON
            GIT_SUBMODULES "" SOURCE_SUBDIR none)
        FetchContent_MakeAvailable(${content})
        set(${name}_INCLUDE_DIR ${${content}_SOURCE_DIR}/${folder})
    endif()
endmacro()

macro(taquin_require_engine_headers)
    taquin_require_headers(XXHASH xxhash.h Cyan4973/xxHash v0.8.2 .)
    taquin_require_headers(RAPIDJSON rapidjson/encodedstream.h Tencent/rapidjson v1.1.0 include)
endmacro()

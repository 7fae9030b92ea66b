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

# xxHash has no CMake package, and its header alone is enough.
macro(taquin_require_xxhash)
    find_path(XXHASH_INCLUDE_DIR xxhash.h)
    if(NOT XXHASH_INCLUDE_DIR)
        FetchContent_Declare(xxhash GIT_REPOSITORY https://github.com/Cyan4973/xxHash.git GIT_TAG v0.8.2 GIT_SHALLOW ON)
        FetchContent_MakeAvailable(xxhash)
        set(XXHASH_INCLUDE_DIR ${xxhash_SOURCE_DIR})
    endif()
endmacro()

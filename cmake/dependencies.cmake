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

# Only the command decodes pictures. libjpeg-turbo cannot be built inside another project, so these are not fetched:
# without them, `source` refuses picture files by name.
function(taquin_use_decoders target source)
    find_package(PkgConfig QUIET)
    if(PKG_CONFIG_FOUND)
        pkg_check_modules(DECODERS QUIET IMPORTED_TARGET libpng>=1.6 libturbojpeg>=2.1 libwebp)
    endif()
    if(DECODERS_FOUND)
        target_link_libraries(${target} PRIVATE PkgConfig::DECODERS)
        set_source_files_properties(${source} PROPERTIES COMPILE_DEFINITIONS TAQUIN_DECODERS)
    else()
        message(WARNING "The command will read no picture files: it needs pkg-config, libpng, TurboJPEG and libwebp")
    endif()
endfunction()

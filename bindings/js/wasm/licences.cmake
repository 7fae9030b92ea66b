# Gathers the licences of the code that the module holds, from the copies that it is built with.
set(notices ${PROJECT_BINARY_DIR}/THIRD-PARTY-LICENSES)
file(WRITE ${notices} "The WebAssembly files, their glue and each embedded.js hold code under these licences.\n")

# Takes the first of the files that exists.
function(add_licence name)
    foreach(candidate ${ARGN})
        if(EXISTS ${candidate})
            file(READ ${candidate} text)
            if(candidate MATCHES "\\.h$")
                string(FIND "${text}" "*/" end)
                string(SUBSTRING "${text}" 0 ${end} text)
            endif()
            file(APPEND ${notices} "\n==== ${name} ====\n\n${text}\n")
            return()
        endif()
    endforeach()
    message(FATAL_ERROR "The licence of ${name} is in none of these: ${ARGN}")
endfunction()

# Where Debian, Arch and Homebrew put it.
function(add_host_licence name debian formula file)
    add_licence(${name} /usr/share/doc/${debian}/copyright /usr/share/licenses/${formula}/${file}
        /usr/local/opt/${formula}/${file} /opt/homebrew/opt/${formula}/${file})
endfunction()

add_host_licence(RapidJSON rapidjson-dev rapidjson license.txt)
add_licence(xxHash ${xxhash.h_path})
add_licence(Emscripten ${EMSCRIPTEN_ROOT_PATH}/LICENSE)
add_licence(musl ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT)
foreach(library libcxx libcxxabi libunwind compiler-rt)
    add_licence("LLVM's ${library}" ${EMSCRIPTEN_ROOT_PATH}/system/lib/${library}/LICENSE.TXT)
endforeach()

# Adds the model of digits to `target` as an array, which WebAssembly takes too.
function(taquin_embed_digits target)
    set(model ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../src/vision/digits.bin)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${model})
    file(READ ${model} digits HEX)
    string(REGEX REPLACE ".." "0x\\0," bytes ${digits})
    file(CONFIGURE OUTPUT digit_model.cpp @ONLY CONTENT [[
#include "vision/digits.hpp"

std::span<const std::uint8_t> taquin::vision::digit_model() {
    static constexpr std::uint8_t bytes[] = {@bytes@};
    return bytes;
}
]])
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/digit_model.cpp)
endfunction()

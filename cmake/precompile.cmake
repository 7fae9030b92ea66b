# Most of the time of a sanitized build goes to reading the same standard headers again, so this precompiles them.
# Other builds do without, and so still notice a missing #include.
set(headers <algorithm> <array> <atomic> <chrono> <cmath> <filesystem> <functional> <map> <memory> <mutex> <numeric>
    <optional> <random> <span> <string> <variant> <vector>)

foreach(library taquin_puzzle taquin_commands taquin_c taquin_readers)
    if(TARGET ${library})
        target_precompile_headers(${library} PRIVATE ${headers})
    endif()
endforeach()
get_property(layers GLOBAL PROPERTY TAQUIN_LAYERS)
list(REMOVE_ITEM layers taquin_puzzle)
foreach(layer IN LISTS layers)
    target_precompile_headers(${layer} REUSE_FROM taquin_puzzle)
endforeach()

if(TARGET platform_tests)
    target_precompile_headers(platform_tests PRIVATE ${headers} <fstream> <gtest/gtest.h>)
    foreach(folder puzzle text vision bounds enumerate textbook proof engines paths solver generate)
        target_precompile_headers(${folder}_tests REUSE_FROM platform_tests)
    endforeach()
endif()

#pragma once

#include <array>
#include <string_view>

#include "taquin/board.hpp"

namespace taquin {

struct MeasuredCatalogue {
    Shape shape;
    int home;
    /// The size of its largest groups.
    int largest;
    /// Each is followed by one space, and stands for its symmetric images too.
    std::string_view drawings;
};

/// What taquin-partitions chose under the arguments given here. For each shape and home they grow stronger, and share
/// tables where they can. The lone partitions serve short searches.
inline constexpr auto measured_catalogues = std::to_array<MeasuredCatalogue>({
    {{4, 4}, 0, 5, ".aac/aaac/bbcc/bbbc "},
    {{4, 4}, 0, 6, ".aaa/aaac/bbbc/bbbc "},
    {{5, 5}, 0, 6, ".aaaa/aabbb/ccbbb/ccddd/ccddd "},
    // 5x5 0 6 6 12
    {{5, 5},
     0,
     6,
     ".aaaa/aabbb/ccbbb/ccddd/ccddd .aa--/aaa--/a--bb/cccbb/cccbb .aabb/aaabb/accbb/-cc--/-cc-- "
     ".aaaa/aa---/---bb/cccbb/cccbb .aabb/aaabb/a--bb/--ccc/--ccc .aabb/aaabb/a--bb/ccc--/ccc-- "
     ".aaaa/aa---/cc-bb/cc-bb/cc-bb .-aaa/--aaa/---bb/cccbb/cccbb .aaaa/aabbb/--bbb/ccc--/ccc-- "
     ".aa--/aaa--/accbb/-ccbb/-ccbb .-aaa/--aaa/bb---/bbccc/bbccc .aaaa/aa---/-ccbb/-ccbb/-ccbb "},
    // 5x5 0 6 12 24
    {{5, 5},
     0,
     6,
     ".aabb/aaabb/accbb/ccddd/ccddd .aaad/aaadd/bbccd/bbccd/bbccd .aaaa/aabbb/ccbbb/ccddd/ccddd "
     ".aaaa/aabbb/bbbdd/cccdd/cccdd .aabb/aaabb/a--bb/c--c-/cccc- .aabb/aaa-b/a---b/-c-bb/ccccc "
     ".aabb/aaabb/accbb/-cc--/-cc-- .aaa-/aaa--/bb-cc/bb-cc/bb-cc .aa-c/aaacc/a---c/bbb-c/bbb-c "
     ".aaa-/aaa--/ccbbb/ccbbb/cc--- .aaaa/aabbb/bbb--/c--c-/cccc- .aaaa/aabbb/bbb--/-c---/ccccc "
     ".aaac/aaacc/-bb-c/-bb-c/-bb-c .aa--/aaa--/a-bbb/-cbbb/ccccc .aaa-/aaa--/bb---/bbccc/bbccc "
     ".aabb/aaa-b/acc-b/-ccbb/-cc-- "},
    // 5x5 0 7 2 24
    {{5, 5},
     0,
     7,
     ".aaaa/aabbb/ccbbb/ccddd/ccddd .aaab/aaabb/a--bb/c--bb/ccccc .aaab/aaabb/ccddb/ccddb/ccddb "
     ".aaaa/aabbb/bbbcc/dddcc/dddcc .aaab/aaabb/accbb/-ccbb/-cc-- .aaa-/aaa--/a--bb/cccbb/cccbb "
     ".aaab/aaabb/a---b/-cccb/ccccb .aaab/aaabb/a--bb/cccbb/ccc-- .aaab/aaabb/acc-b/-cc-b/-cc-b "
     ".aaaa/aabbb/bbb--/-ccc-/cccc- .aaa-/aaa--/a-bbb/c-bbb/ccccc .aaab/aaabb/cc-bb/cc-bb/cc--- "
     ".aaa-/aaa--/ccbbb/ccbbb/cc--- .aaaa/aabbb/bbb--/c----/ccccc .aaa-/aaa--/accbb/-ccbb/-ccbb "
     ".aaab/aaabb/a--bb/-c-bb/ccccc "},
    // 5x5 0 7 6 24
    {{5, 5},
     0,
     7,
     ".aaab/aaabb/a--bb/cc-bb/ccccc .aaaa/aabbb/ccbbb/ccddd/ccddd .aabb/aaabb/aabbb/--ccc/--ccc "
     ".aaaa/aa-a-/--bbb/ccbbb/ccccc .aabb/aaabb/aabbb/cc---/ccccc .aaaa/aabbb/bbb--/-ccc-/cccc- "
     ".aaab/aaabb/a-cbb/cccbb/ccc-- .aaaa/aa-a-/cc-bb/cc-bb/cc-bb .aa--/aaa--/aabbb/ccbbb/ccccc "
     ".aaa-/aaa--/accbb/-ccbb/-ccbb .aaaa/aa-a-/--cbb/cccbb/cccbb .-aaa/--aaa/--bbb/ccbbb/ccccc "
     ".aa-b/aaabb/aa-bb/cc-bb/ccccc .aaaa/aabbb/bbb--/cc---/ccccc .aaab/aaabb/accbb/-ccbb/-cc-- "
     ".aaaa/aa-a-/ccbbb/ccbbb/cc--- "},
    // 5x5 0 7 12 24
    {{5, 5},
     0,
     7,
     ".aabb/aaabb/aabbb/--ccc/-cccc .aaab/aaabb/accbb/cccbb/cc--- .aaaa/aa-ab/cc-bb/cc-bb/cccbb "
     ".aa-b/aaabb/aa-bb/cc-bb/ccccc .aaaa/aaabb/bbbbb/cc---/ccccc .aaaa/aaa--/ccbb-/ccbbb/cccbb "
     ".aaa-/aaa-c/abbcc/bbbcc/bb-cc .aaa-/aaa--/a-bbb/ccbbb/ccccc .aaaa/aa-ac/--bcc/bbbcc/bbbcc "
     ".aaaa/aa-a-/ccbbb/ccbbb/ccc-- .aaaa/aaabb/bbbbb/-ccc-/cccc- .aabb/aaabb/aabbb/cc---/ccccc "
     ".aaaa/aaabb/bbbbb/--ccc/-cccc .aaaa/aa-ac/-bbcc/bbbcc/bb-cc .aaab/aaabb/a--bb/cc-bb/ccccc "
     ".aaaa/aa-a-/--bbb/ccbbb/ccccc "},
});

}  // namespace taquin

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

/// What taquin-partitions chose under the arguments given here and some NEW_TABLES. For each shape and home they grow
/// stronger, and share tables where they can. The lone partitions serve short searches: they left the fewest nodes on
/// generated boards.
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
    // 5x5 0 6 12 24 finds none better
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
    {{5, 5}, 2, 6, "aa.ab/aaabb/ccbbb/ccddd/ccddd "},
    // 5x5 2 6 6 12
    {{5, 5},
     2,
     6,
     "aa.ab/aaabb/ccbbb/ccddd/ccddd aa.ad/aaadd/bbccd/bbccd/bbccd aa.a-/aaa--/---cc/bbbcc/bbbcc "
     "aa.ac/aaacc/-bb-c/-bb-c/-bb-c aa.ab/aaabb/--bbb/ccc--/ccc-- a-.-c/aa-cc/abb-c/abb-c/abb-c "
     "b-.-a/bb-aa/b-aaa/b-ccc/b-ccc aa.a-/aaa--/-bbcc/-bbcc/-bbcc aa.a-/aaa--/bb-cc/bb-cc/bb-cc "
     "aa.ac/aaacc/----c/bbb-c/bbb-c "},
    // 5x5 2 6 12 24
    {{5, 5},
     2,
     6,
     "aa.ab/aaabb/ccbbb/ccddd/ccddd aa.ad/aaadd/bbccd/bbccd/bbccd aa.cc/aaccc/aacbb/bbbbd/ddddd "
     "a-.--/aabb-/a-bb-/aabbc/ccccc aa.cc/aaccc/aacdd/bbbdd/bbbdd aa.ab/aaabb/ddbbb/cdddd/ccccc "
     "aa.ac/aaacc/-bb-c/-bbcc/-bb-- aa.--/aacc-/aacc-/b-cc-/bbbbb aa.-c/aa-cc/aa--c/bbbcc/bbb-- "
     "aa.a-/aaa--/---cc/bbbcc/bbbcc aa.bb/aa-bb/aa-bb/--ccc/--ccc aa.ac/aaacc/----c/bbb-c/bbb-c "
     "aa.ac/aaacc/----c/b--cc/bbbbb aa.-c/aa-cc/aabbc/--bbc/--bbc aa.a-/aaa--/-bbcc/-bbcc/-bbcc "
     "aa.--/aaa--/bbacc/bb-cc/bb-cc "},
    {{5, 5}, 7, 6, "aabbb/aa.bb/aabdd/cccdd/cccdd "},
    // 5x5 7 6 6 12
    {{5, 5},
     7,
     6,
     "aabbb/aa.bb/aabdd/cccdd/cccdd aaaaa/ab.bb/bbbdd/cccdd/cccdd aa-bb/aa.bb/aa-bb/ccc--/ccc-- "
     "--aaa/--.aa/bbacc/bb-cc/bb-cc aabbb/aa.bb/aab--/--ccc/--ccc aaaaa/ab.bb/bbb--/--ccc/--ccc "
     "aaaaa/a-.--/bb-cc/bb-cc/bb-cc aaa--/aa.--/--acc/bbbcc/bbbcc aaaaa/a-.--/bb---/bbccc/bbccc "},
    // 5x5 7 6 12 24
    {{5, 5},
     7,
     6,
     "aabbb/aa.bb/aabdd/cccdd/cccdd aaadd/aa.ad/bbccd/bbccd/bbccd aaaaa/ab.bb/bbbdd/cccdd/cccdd "
     "aacdd/aa.cd/aaccd/bbccd/bbbbd aa-cc/aa.cc/aa-c-/bb-c-/bbbb- aaa--/aa.a-/-bbcc/-bbcc/-bbcc "
     "bbaaa/bb.aa/-ba--/-bccc/--ccc aaaaa/ab.bb/bbb--/--ccc/--ccc aaaaa/ab.bb/bbb--/cc---/cccc- "
     "aa-cc/aa.-c/aabbc/--bbc/--bbc aaaaa/a-.--/bb-cc/bb-cc/bb-cc aabbb/aa.bb/aab--/---cc/-cccc "
     "aa-bb/aa.bb/aa-bb/--ccc/--ccc aa-cc/aa.-c/-abbc/-abbc/--bbc bbacc/ba.-c/baa-c/baa-c/b---c "
     "aaacc/aa.ac/-bb-c/-bb-c/-bb-c "},
    {{5, 5}, 12, 6, "aaaaa/abbbb/bb.dd/cccdd/cccdd "},
    // 5x5 12 6 12 24
    {{5, 5},
     12,
     6,
     "aaaaa/abbbb/bb.dd/cccdd/cccdd aaabb/aaabb/cc.bb/ccddd/ccddd aaaaa/abbbb/bb.cc/ccccd/ddddd "
     "aaa--/aaa--/bb.cc/bb-cc/bb-cc aaaaa/a----/bb.--/bbccc/bbccc "},
    // 5x5 12 7 6 24
    {{5, 5},
     12,
     7,
     "aaaac/aaacc/bb.-c/bbbcc/bb--c aaaa-/aaa-c/bb.cc/bbbcc/bb-cc aaaa-/aaa--/b-.cc/bbccc/bbbcc "
     "aaaac/aaacc/--.-c/bbbcc/bbbbc "},
    // 6x4 0 6 24 24
    {{6, 4},
     0,
     6,
     ".abb/aabb/aabb/ccdd/ccdd/ccdd .aab/aaab/acbb/-cbb/cc--/cc-- .aaa/aaa-/--cc/b--c/bbcc/bbbc "
     ".aaa/aabb/bbbb/ccdd/ccdd/ccdd .aaa/aaab/bbbb/cccc/ccdd/dddd .aab/aa-b/aabb/--bb/--cc/cccc "
     ".aa-/aa-c/aa-c/-b-c/bbcc/bbbc .abb/aabb/aabb/cccc/ccdd/dddd .aaa/aa--/abc-/bbc-/bbcc/b-cc "
     ".aa-/aaa-/ab--/bb-c/bbcc/bccc .aaa/aaac/-b-c/bb-c/bbcc/b--c .aab/aa-b/aabb/c-bb/cc--/ccc- "
     ".aaa/aaab/bbbb/ccdd/ccdd/ccdd .aa-/aaac/a-bc/bbbc/bbcc/---c .aaa/aa--/a-cc/-bbc/bbcc/bb-c "
     ".aaa/aaa-/-bc-/-bc-/bbcc/bbcc .aab/aaab/acbb/ccbb/cc--/c--- .aa-/aaac/a--c/b--c/bbcc/bbbc "
     ".aa-/aa--/aab-/bbb-/bbcc/cccc .aaa/aaa-/--b-/bbbc/bbcc/-ccc .aaa/aa--/a-c-/bbc-/bbcc/bbcc "
     ".aa-/aaa-/abcc/-b-c/bbcc/bb-c .aaa/aabb/bbbb/-c--/cc--/ccc- .aab/aaab/a-bb/-cbb/cc--/ccc- "
     ".-aa/--aa/-baa/bb-c/bbcc/bccc .aaa/aa--/ab--/bbcc/bbcc/b-cc .aab/aa-b/aabb/ccbb/cc--/cc-- "
     ".abb/aabb/aabb/-cc-/cc--/cc-- .aa-/aa--/aacc/-b-c/bbcc/bbbc .aaa/aaac/---c/-b-c/bbcc/bbbc "
     ".aaa/aabb/bbbb/---c/--cc/-ccc .aaa/aa--/a---/bbbb/bbcc/cccc "},
    // 5x4 0 6 24 24
    {{5, 4},
     0,
     6,
     ".aab/aabb/aabb/cccb/ccc- .baa/bbaa/bbaa/bccc/-ccc .aaa/aaab/cccc/ccdd/dddd "
     ".a-b/aabb/aabb/cabc/cccc .aab/aaab/abbb/cbc-/cccc .aab/aabb/a-bb/acbc/cccc "
     ".aaa/aaab/--cc/--cc/--cc .aab/aabb/aabb/ccb-/cccc .baa/bbaa/bbaa/-bcc/cccc "
     ".abb/bbbb/cccc/ccdd/dddd .bba/bbaa/baaa/bccc/-ccc .a--/cc-b/ccdd/ccdd/--dd "
     ".abb/ccbb/ccbb/ccdd/dddd .baa/bbaa/bbaa/cbc-/cccc .aaa/aaab/----/ccc-/ccc- "
     ".b--/bb-a/bbcc/b-cc/--cc .aab/aabb/aabb/c-cb/cccc .baa/bbaa/bbaa/bc-c/cccc "
     ".bba/bbaa/baaa/b-cc/cccc .aab/aaab/abbb/cb-c/cccc .a-b/--bb/-bbb/c--c/cccc "
     ".abb/bbbb/--cc/--cc/--cc .bb-/bbba/b-cc/--cc/--cc .aab/aabb/aabb/cc-b/cccc "
     ".aaa/aaab/----/-ccc/-ccc .baa/bbaa/bbaa/cb-c/cccc .a-b/aabb/aabb/cacb/cccc "
     ".abb/bbbb/----/cc--/cccc .aab/aabb/aabb/c-bc/cccc .bb-/bbba/b---/-c-c/cccc "
     ".a-b/aabb/aabb/acbc/cccc .aaa/aaab/----/c--c/cccc "},
    // 8x3 0 6 24 24
    {{8, 3},
     0,
     6,
     ".aa/aaa/bbb/bbb/ccc/ccd/cdd/ddd .a-/aaa/aa-/bbb/bb-/bc-/ccc/-cc .aa/aaa/abb/bbb/ccc/ccc/ddd/ddd "
     ".a-/aaa/aba/bbb/b-b/--c/ccc/cc- .aa/aaa/-a-/bb-/bbb/-cb/ccc/-cc .a-/aaa/aac/--c/-bc/-bc/bbc/bbc "
     ".aa/aaa/bbb/bbb/ccc/ccc/ddd/ddd .aa/aaa/abb/bbb/-cb/-c-/cc-/cc- .aa/aaa/--a/bbb/bb-/b-c/ccc/c-c "
     ".a-/aaa/aa-/bb-/bbb/-bc/ccc/c-c .a-/aaa/a-a/--b/bbb/bbc/ccc/cc- .a-/aaa/aab/bbb/b-b/---/ccc/ccc "
     ".aa/aaa/-ba/bbb/b-b/-c-/ccc/-cc .aa/aaa/abb/bbb/ccc/ccd/cdd/ddd .aa/aaa/-ab/bbb/bcb/-c-/cc-/cc- "
     ".a-/aaa/a-a/bb-/bbb/-cb/ccc/-cc .aa/aaa/-a-/--b/bbb/bbc/ccc/cc- .aa/aaa/a--/bbb/bb-/b-c/ccc/cc- "
     ".aa/aaa/--a/bb-/bbb/-b-/ccc/ccc .aa/aaa/abb/bbb/--b/-c-/ccc/-cc .a-/aaa/aab/bbb/b-b/--c/ccc/c-c "
     ".a-/aaa/a-a/bbb/bb-/b--/ccc/ccc .a-/aaa/aa-/bb-/bbb/-bc/-cc/ccc .aa/aaa/--a/--b/bbb/bb-/ccc/ccc "
     ".aa/aaa/-a-/---/bbb/bbb/ccc/ccc .aa/aaa/a-c/--c/-bc/-bc/bbc/bbc .a-/aaa/aa-/--b/bbb/bbc/ccc/c-c "
     ".aa/aaa/abb/bbb/--b/--c/ccc/cc- .a-/aaa/aba/bbb/bcb/-c-/cc-/cc- .a-/aaa/aab/bbb/b-b/-c-/ccc/-cc "
     ".aa/aaa/bbb/bbb/-c-/-c-/cc-/cc- .aa/aaa/a--/bbb/bb-/bc-/ccc/-cc "},
    // 7x3 0 6 24 24
    {{7, 3},
     0,
     6,
     ".aa/aaa/abb/bbb/bc-/ccc/cc- .a-/aaa/aab/bbb/cbb/ccc/-cc .a-/aaa/aba/bbb/-bb/ccc/ccc "
     ".aa/aaa/-ba/bbb/bbc/ccc/cc- .aa/aaa/ba-/bbb/cbb/cc-/ccc .--/aaa/aaa/bbb/bbb/ccc/ccc "
     ".aa/aaa/abb/bbb/-bc/-cc/ccc .a-/aaa/aab/bbb/bbc/ccc/-cc .aa/aaa/abb/bbb/c-b/cc-/ccc "
     ".aa/aaa/-a-/bbb/bbb/ccc/ccc .a-/aaa/aba/bbb/bcb/ccc/cc- .aa/aaa/b-a/bbb/cbb/ccc/-cc "
     ".-a/aaa/aba/bbb/bbc/ccc/-cc .a-/aaa/aa-/bbb/bbb/ccc/ccc .aa/aaa/abb/bbb/-cb/ccc/cc- "
     ".aa/aaa/-ab/bbb/bbc/-cc/ccc .-a/aaa/aba/bbb/cbb/cc-/ccc .aa/aaa/abb/bbb/b-c/ccc/-cc "
     ".aa/aaa/abb/bbb/-bc/ccc/cc- .a-/aaa/aba/bbb/bbc/-cc/ccc .a-/aaa/aab/bbb/cbb/cc-/ccc "
     ".aa/aaa/b-a/bbb/-bb/ccc/ccc .aa/aaa/abb/bbb/cb-/ccc/-cc .aa/aaa/abb/bbb/b--/ccc/ccc "
     ".aa/aaa/-ab/bbb/cbb/ccc/-cc .a-/aaa/aba/bbb/cbb/cc-/ccc .-a/aaa/aba/bbb/b-b/ccc/ccc "
     ".a-/aaa/aab/bbb/bbc/ccc/cc- .aa/aaa/a-b/bbb/bbc/ccc/-cc .aa/aaa/ba-/bbb/cbb/ccc/-cc "
     ".aa/aaa/-ba/bbb/bcb/ccc/cc- .aa/aaa/ab-/bbb/cbb/ccc/-cc "},
    // 6x3 0 6 24 24
    {{6, 3},
     0,
     6,
     ".aa/aaa/bbb/bbb/ccc/ccc .a-/aaa/aa-/bbb/bbb/--- .aa/aaa/abb/bbb/ccc/ccc "
     ".--/aaa/aaa/-bb/bbb/-b- .a-/aaa/-aa/b--/bbb/bb- .a-/aaa/a-a/-b-/-bb/bbb "
     ".aa/aaa/-a-/b--/bbb/-bb .aa/aaa/--a/bbb/bbb/--- .a-/aaa/aa-/--b/bbb/-bb "
     ".aa/aa-/aa-/-b-/bbb/bb- .--/aaa/aaa/b--/bb-/bbb .-a/aaa/a-a/--b/bbb/bb- "
     ".aa/aaa/-a-/-b-/-bb/bbb .a-/aaa/aa-/b--/bb-/bbb .a-/aaa/-aa/--b/-bb/bbb "
     ".--/aaa/aaa/-b-/bbb/b-b .aa/aaa/a--/-bb/bbb/-b- .aa/aaa/a--/b--/bbb/bb- "
     ".aa/aaa/-a-/--b/bbb/bb- .a-/aaa/a-a/bbb/bbb/--- .aa/aaa/--a/-b-/bbb/bb- "
     ".-a/aaa/a-a/b--/bbb/-bb .a-/aaa/a-a/-b-/bbb/b-b .--/aaa/aaa/--b/bbb/-bb "
     ".aa/aa-/aa-/b--/bbb/-bb .a-/aaa/aa-/-b-/-bb/bbb .aa/aaa/-a-/bbb/bbb/--- "
     ".a-/aaa/a-a/--b/bbb/bb- .--/aaa/aaa/b--/bbb/bb- .aa/aaa/a--/--b/-bb/bbb "
     ".a-/aaa/-aa/b--/bbb/-bb .aa/aaa/--a/--b/bbb/-bb "},
    // 10x2 0 6 24 24
    {{10, 2},
     0,
     6,
     ".a/aa/aa/ba/bb/bb/cb/cc/cc/c- .a/aa/aa/ab/bb/bb/bc/cc/cc/-c .-/aa/aa/aa/bb/bb/bc/bc/cc/cc "
     ".a/-a/aa/aa/bb/bb/bb/cc/cc/cc .a/aa/-a/aa/bb/bb/cb/cb/cc/cc .a/aa/aa/ab/bb/bb/-b/cc/cc/cc "
     ".a/aa/aa/ba/bb/bb/bc/cc/-c/cc .-/aa/aa/aa/bb/bb/bb/cc/cc/cc .a/aa/aa/a-/bb/bb/bc/bc/cc/cc "
     ".a/aa/aa/ba/bb/bb/cb/cc/cc/-c .a/aa/aa/ab/bb/bb/bc/cc/cc/c- .-/aa/aa/aa/bb/bb/cb/cb/cc/cc "
     ".a/aa/a-/aa/bb/bb/bc/bc/cc/cc .a/aa/aa/ba/bb/bb/b-/cc/cc/cc .a/-a/ba/ba/ba/ba/bc/bc/cc/cc "
     ".a/aa/aa/ab/bb/bb/cb/cc/cc/-c .a/aa/-a/aa/bb/bb/bb/cc/cc/cc .a/aa/aa/ba/bb/bb/bc/cc/cc/-c "
     ".a/aa/a-/aa/bb/bb/bb/cc/cc/cc .a/aa/aa/a-/bb/bb/cb/cb/cc/cc .a/aa/aa/ab/bb/bb/cb/cc/-c/cc "
     ".a/aa/aa/-a/bb/bb/bc/bc/cc/cc .a/aa/aa/ba/bb/bb/cb/c-/cc/cc .a/aa/aa/ba/bb/bb/bc/cc/cc/c- "
     ".a/aa/aa/ab/bb/bb/cb/cc/cc/c- .a/aa/-a/aa/bb/bb/bc/bc/cc/cc .a/aa/aa/ba/bb/bb/cb/cc/-c/cc "
     ".a/-a/aa/aa/bb/bb/cb/cb/cc/cc .a/aa/aa/ab/bb/bb/bc/cc/-c/cc .a/aa/aa/-a/bb/bb/bb/cc/cc/cc "
     ".a/-a/aa/aa/bb/bb/bc/bc/cc/cc .a/aa/aa/ab/bb/bb/cb/c-/cc/cc "},
    // 9x2 0 6 24 24
    {{9, 2},
     0,
     6,
     ".a/aa/aa/bb/bb/cb/cb/cc/cc .a/aa/aa/ab/bb/bb/cc/cc/cc .a/aa/aa/bb/bb/bc/bc/cc/cc "
     ".a/aa/aa/bb/bb/bb/cc/cc/cc .b/ab/ab/ab/ab/ab/cc/cc/cc .-/aa/aa/aa/-b/bb/bb/-b/-- "
     ".-/aa/aa/aa/b-/bb/bb/b-/-- .a/aa/a-/aa/--/-b/bb/bb/b- .a/aa/aa/-a/-b/bb/bb/b-/-- "
     ".-/aa/aa/aa/--/-b/bb/bb/-b .a/aa/-a/aa/-b/bb/bb/b-/-- .a/-a/aa/aa/--/b-/bb/bb/-b "
     ".-/aa/aa/aa/bb/bb/bb/--/-- .a/aa/aa/-a/b-/bb/bb/-b/-- .a/aa/aa/a-/-b/bb/bb/-b/-- "
     ".-/aa/aa/aa/--/b-/b-/bb/bb .a/aa/a-/aa/--/-b/bb/bb/-b .-/aa/aa/aa/--/-b/bb/bb/b- "
     ".-/aa/aa/aa/--/b-/bb/bb/-b .a/-a/aa/aa/-b/bb/bb/b-/-- .a/aa/-a/aa/bb/bb/bb/--/-- "
     ".a/aa/aa/-a/b-/bb/bb/b-/-- .a/aa/-a/aa/b-/bb/bb/-b/-- .a/-a/aa/aa/--/-b/-b/bb/bb "
     ".a/aa/aa/-a/--/b-/bb/bb/-b .a/-a/aa/aa/b-/bb/bb/-b/-- .a/aa/aa/a-/--/-b/bb/bb/b- "
     ".a/aa/aa/-a/--/-b/bb/bb/b- .a/aa/a-/aa/bb/bb/bb/--/-- .-/aa/aa/aa/--/--/bb/bb/bb "
     ".a/-a/aa/aa/--/b-/b-/bb/bb .a/aa/aa/a-/-b/bb/bb/b-/-- "},
    // 11x2 0 6 24 24
    {{11, 2},
     0,
     6,
     ".a/aa/aa/ab/bb/cc/cc/cd/cd/dd/dd .a/aa/bb/bb/bb/cc/cc/cc/dd/dd/dd .a/aa/aa/-a/bb/bb/bb/-c/cc/cc/-c "
     ".a/aa/aa/ab/bb/cc/cc/cc/dd/dd/dd .a/aa/bb/bb/bb/cc/cd/cd/cd/cd/dd .a/aa/aa/ba/bb/bb/b-/c-/cc/cc/c- "
     ".-/aa/aa/aa/bb/b-/bb/bc/cc/cc/-c .a/aa/aa/ab/bb/bb/bc/-c/cc/cc/-- .-/aa/aa/aa/bb/bb/bb/--/cc/cc/cc "
     ".a/aa/aa/ab/bb/cc/cd/cd/cd/cd/dd .a/aa/bb/bb/bb/cc/cc/cd/cd/dd/dd .a/aa/aa/-a/bb/bb/bc/bc/-c/-c/cc "
     ".a/aa/a-/aa/bb/bb/bb/c-/cc/cc/c- .a/aa/a-/aa/bb/b-/bb/b-/cc/cc/cc .-/aa/aa/aa/bb/bb/bb/cc/cc/cc/-- "
     ".a/aa/aa/ab/bb/bb/b-/--/cc/cc/cc .a/aa/aa/-a/--/bb/bb/bb/cc/cc/cc .a/aa/a-/aa/bb/bb/bc/bc/cc/cc/-- "
     ".-/aa/aa/aa/bb/bb/b-/bc/-c/cc/cc .a/aa/aa/ba/bb/bb/bc/-c/-c/-c/cc .a/aa/aa/a-/bb/bb/bb/cc/cc/cc/-- "
     ".a/aa/aa/a-/bb/bb/b-/b-/cc/cc/cc .a/aa/aa/-a/bb/b-/bb/bc/cc/cc/c- .a/-a/aa/aa/--/bb/bb/bb/cc/cc/cc "
     ".a/aa/aa/ba/bb/bb/b-/cc/cc/cc/-- .-/aa/aa/aa/bb/bb/bb/-c/cc/cc/c- .a/aa/a-/aa/bb/bb/bb/-c/cc/cc/-c "
     ".a/aa/a-/aa/--/bb/bb/bb/cc/cc/cc .a/aa/aa/ab/bb/bb/b-/c-/cc/cc/c- .a/aa/aa/-a/bb/b-/bb/bc/cc/cc/-c "
     ".a/aa/aa/-a/bb/bb/bb/--/cc/cc/cc .-/aa/aa/aa/--/bb/bc/bc/bc/bc/cc "},
    // 12x2 0 6 24 24
    {{12, 2},
     0,
     6,
     ".a/aa/aa/bb/bb/cb/cb/cc/cc/dd/dd/dd .a/aa/aa/ab/bb/bb/cd/cd/cd/cd/cd/cd .a/aa/aa/ab/bb/bb/cc/cc/cc/dd/dd/dd "
     ".a/aa/aa/bb/bb/bb/cc/cc/cc/dd/dd/dd .b/ab/ab/ab/ab/ab/cc/cc/cc/dd/dd/dd .-/aa/aa/aa/-b/bb/bb/-b/cc/cc/cc/-- "
     ".a/aa/aa/bb/bb/bb/cd/cd/cd/cd/cd/cd .a/aa/-a/aa/b-/bb/bb/b-/-c/cc/cc/-c .-/aa/aa/aa/-b/bb/bb/-b/-c/-c/cc/cc "
     ".a/aa/aa/-a/bb/bb/bb/--/cc/cc/cc/-- .b/ab/ab/ab/ab/ab/cd/cd/cd/cd/cd/cd .-/aa/aa/aa/b-/bb/bb/b-/c-/cc/cc/c- "
     ".a/aa/aa/-a/--/-b/bb/bb/bc/-c/cc/cc .-/aa/aa/aa/--/-b/bb/bb/bc/cc/cc/-c .a/aa/aa/a-/bb/bb/b-/b-/cc/cc/cc/-- "
     ".a/aa/aa/-a/-b/bb/bb/-b/c-/cc/cc/c- .-/aa/aa/aa/b-/bb/bb/b-/-c/-c/cc/cc .-/aa/aa/aa/bb/bb/bb/--/--/cc/cc/cc "
     ".a/aa/aa/-a/bb/bb/b-/b-/-c/-c/cc/cc .-/aa/aa/aa/bb/bb/b-/b-/c-/cc/cc/c- .a/aa/-a/aa/-b/bb/bb/-b/cc/cc/cc/-- "
     ".a/aa/aa/-a/b-/bb/bb/b-/-c/cc/cc/-c .a/aa/-a/aa/b-/bb/bb/b-/cc/cc/cc/-- .a/aa/-a/aa/bb/bb/bb/--/-c/cc/cc/-c "
     ".-/aa/aa/aa/bb/bb/bb/--/cc/cc/cc/-- .a/aa/-a/aa/--/-b/bb/bb/bc/-c/cc/cc .-/aa/aa/aa/-b/bb/bb/-b/-c/cc/cc/-c "
     ".a/aa/aa/-a/b-/bb/bb/b-/c-/cc/cc/c- .-/aa/aa/aa/-b/bb/bb/-b/c-/cc/cc/c- .a/aa/-a/aa/bb/bb/bb/--/c-/cc/cc/c- "
     ".a/aa/aa/-a/--/-b/bb/bb/b-/cc/cc/cc .a/aa/-a/aa/b-/bb/bb/b-/--/cc/cc/cc "},
});

}  // namespace taquin

#include "engines/patterns/group_ranks.hpp"

#include <algorithm>
#include <bit>

#include "engines/patterns/ranks_in_lanes.hpp"
#include "puzzle/permutation.hpp"

namespace taquin {

namespace {

[[maybe_unused]] void rank_one_by_one(const Views& views, Questions& questions, std::size_t begin, std::size_t end) {
    for (std::size_t i = begin; i < end; ++i) {
        const std::size_t slot = questions.slot[i];
        const auto cell_of = [&](int member) {
            return views
                .images[views.image_of[slot]][questions.boards[questions.board[i]][views.members[slot][member]]];
        };
        std::array<int, max_group_tiles> cells;
        const int tiles = views.size_of[slot];
        const int blank = cell_of(max_group_tiles);
        CellMask mask = 0;
        int free_cells = blank;
        for (int nth = 0; nth < tiles; ++nth) {
            cells[nth] = cell_of(nth);
            mask |= cell_bit(cells[nth]);
            free_cells -= cells[nth] < blank ? 1 : 0;
        }
        // A tile's Lehmer digit counts the lesser tiles on later cells.
        unsigned order = 0;
        for (int nth = 1; nth < tiles; ++nth) {
            const auto is_later = [&](int cell) { return cell > cells[nth]; };
            const auto digit = std::count_if(cells.data(), &cells[nth], is_later);
            order += digit * factorials[digit + std::count_if(&cells[nth], cells.data() + tiles, is_later)];
        }
        questions.mask_rank[i] = views.slots[slot].lookup.mask_rank(mask);
        questions.order[i] = order;
        questions.free_cells_before_blank[i] = free_cells;
    }
}

}  // namespace

GroupRanker group_ranker([[maybe_unused]] const Views& views) {
#if defined(TAQUIN_X86)
    if (!has_avx2()) return rank_one_by_one;
    return has_byte_permutes() ? wide_group_ranker(views) : byte_lanes::ranker_for(views);
#elif defined(TAQUIN_BYTE_LANES)
    return byte_lanes::rank_in_lanes<max_group_tiles>;
#else
    return rank_one_by_one;
#endif
}

}  // namespace taquin

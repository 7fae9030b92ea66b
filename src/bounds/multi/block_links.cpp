#include "bounds/multi/block_links.hpp"

#include <algorithm>
#include <unordered_map>

namespace taquin::multi {

namespace {

/// Where each place of a group goes, four bits a place.
using Destinations = std::uint64_t;

/// The permutations of one group's places that turns cause. Many turns share one.
class Permutations {
public:
    Permutations(const Arrangements& arrangements, std::uint32_t& ranks_used)
        : arrangements_(arrangements), ranks_used_(ranks_used) {}

    /// Where its ranks will start.
    std::uint32_t add(Destinations destinations) {
        const auto [known, is_new] = starts_.try_emplace(arrangements_.size() > 1 ? destinations : 0, ranks_used_);
        if (is_new) ranks_used_ += arrangements_.size();
        return known->second;
    }

    bool write(std::vector<std::uint16_t>& ranks, Budget& budget) const {
        return std::ranges::all_of(starts_, [&](const auto& known) {
            if (arrangements_.size() > 1) write(known.first, &ranks[known.second]);
            return budget.spend();
        });
    }

private:
    static constexpr int chunk_bits = 6;

    void write(Destinations destinations, std::uint16_t* ranks) const {
        const int places = arrangements_.places();
        std::array<std::array<std::uint32_t, 1 << chunk_bits>, 3> moved{};
        for (int place = 0; place < places; ++place) {
            auto& chunk = moved[place / chunk_bits];
            const std::uint32_t bit = 1U << (place % chunk_bits);
            const std::uint32_t destination = 1U << (destinations >> (4 * place) & 15);
            for (std::uint32_t lower = 0; lower < bit; ++lower) chunk[bit | lower] = chunk[lower] | destination;
        }
        const auto move = [&](std::uint32_t bits) {
            constexpr std::uint32_t chunk = (1 << chunk_bits) - 1;
            return moved[0][bits & chunk] | moved[1][bits >> chunk_bits & chunk] | moved[2][bits >> (2 * chunk_bits)];
        };
        for (std::uint32_t rank = 0; rank < arrangements_.size(); ++rank) {
            const std::uint32_t code = arrangements_.code(rank);
            const std::uint32_t turned = move(code & ((1U << places) - 1)) | move(code >> places) << places;
            ranks[rank] = static_cast<std::uint16_t>(arrangements_.rank(turned));
        }
    }

    const Arrangements& arrangements_;
    std::uint32_t& ranks_used_;
    std::unordered_map<Destinations, std::uint32_t> starts_;
};

/// What a turn from a row family does to a mask, and to the groups in the directions of `Link`.
struct Turned {
    std::uint32_t mask = 0;
    Destinations first = 0;
    Destinations second = 0;
};

Turned turn_mask(std::uint32_t mask, const Sequence& places, int tiles) {
    Sequence place_in_group{};
    std::array<std::uint8_t, 2> before{};
    for (int place = 0; place < tiles; ++place) place_in_group[place] = before[mask >> place & 1]++;

    Turned turned;
    Destinations firsts = 0;
    for (int place = 0; place < tiles; ++place) {
        const Destinations is_first = mask >> places[place] & 1;
        const Destinations from = place_in_group[places[place]];
        turned.mask |= is_first << place;
        turned.first |= (is_first * from) << (4 * firsts);
        turned.second |= ((1 - is_first) * (place - firsts)) << (4 * from);
        firsts += is_first;
    }
    return turned;
}

}  // namespace

std::optional<BlockLinks> BlockLinks::make(const FamilyGraph& graph, const Colouring& colouring, Budget& budget) {
    const auto [rows, cols] = graph.shape();
    const Arrangements& masks = colouring.masks();
    BlockLinks all;
    all.width_ = std::max(rows, cols);
    all.links_.resize((rows + cols) * all.width_ * masks.size());

    std::uint32_t ranks_used = 0;
    Permutations firsts(colouring.first(), ranks_used);
    Permutations seconds(colouring.second(), ranks_used);
    for (int row = 0; row < rows; ++row) {
        for (int col = 0; col < cols; ++col) {
            if (budget.exhausted()) return {};
            for (std::uint32_t rank = 0; rank < masks.size(); ++rank) {
                const Turned turned = turn_mask(masks.code(rank), graph.turn_places(row_axis, row, col), graph.tiles());
                const std::uint32_t by_rows = colouring.block(row_axis, row, rank);
                const std::uint32_t by_columns = colouring.block(column_axis, col, masks.rank(turned.mask));
                const std::uint32_t first = firsts.add(turned.first);
                const std::uint32_t second = seconds.add(turned.second);
                all.links_[by_rows * all.width_ + col] = {by_columns, first, second};
                all.links_[by_columns * all.width_ + row] = {by_rows, first, second};
            }
        }
    }
    all.ranks_.resize(ranks_used);
    if (!firsts.write(all.ranks_, budget) || !seconds.write(all.ranks_, budget)) return {};
    return all;
}

std::uint64_t BlockLinks::bytes(Shape shape, std::string_view letters) {
    constexpr std::uint64_t map_entry = 48;
    const Colouring::Sizes sizes = Colouring::sizes(letters);
    const auto group_bytes = [&](std::int64_t places, std::uint64_t arrangements) {
        std::uint64_t permutations = 1;
        for (std::int64_t place = 2; place <= places; ++place) permutations *= place;
        return std::min(permutations, sizes.masks * shape.cells()) * (2 * arrangements + map_entry);
    };
    const std::uint64_t links = sizes.masks * (shape.rows + shape.cols) * std::max(shape.rows, shape.cols);
    return links * sizeof(Link) + group_bytes(sizes.first_tiles, sizes.first) +
           group_bytes(std::ssize(letters) - sizes.first_tiles, sizes.second);
}

}  // namespace taquin::multi

#include "engines/patterns/lane_expander.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <vector>

#include "platform/lanes.hpp"

namespace taquin {

#ifdef TAQUIN_X86

struct LaneTables {
    using BySlot = std::array<std::uint32_t, lanes::count>;

    int views = 0;
    /// If the second view is the transposed board, every move is sideways in one of the two.
    bool transposed = false;
    /// If so, their entries should not push the index and the automaton out.
    bool outgrow_caches = false;
    /// By move: from the cell where the blank arrives to the one that it left.
    BySlot step_back{};
    /// Where each cell lies in the second view, twice over.
    std::array<std::uint8_t, 32> second_cell{};

    /// The index's regions by the mask itself. Its lowest bit follows from the others.
    std::vector<std::uint64_t> regions;
    std::vector<GroupIndex::Rotation> rotations;
    std::vector<std::uint16_t> deltas;
    BySlot first_region{};
    BySlot first_rotation{};
    BySlot padded_layouts{};
    std::array<const std::uint32_t*, 4> bits{};
};

namespace {

using namespace lanes;
using Workspace = LaneExpander::Workspace;

/// The words of a LaneNode. The first four are its groups; the last holds its moves left, slacks and distances.
enum Word : std::uint8_t { trail_low = 4, trail_high, edge_word, counters };

/// A region takes three bits, and all of them must lie in one word.
constexpr int max_free_cells = 10;
constexpr std::size_t largest_cache = 128 << 20;

/// One or two views of two groups that cover all tiles. The first sees the board as it is, the second one image of it.
bool fit_lanes(const Views& views) {
    const Shape shape = views.sources.front().table.index->shape();
    if (shape.cells() > 16 || views.count > 2 || std::ssize(views.slots) != 2 * views.count) return false;
    for (std::size_t slot = 0; slot < views.sources.size(); ++slot) {
        const Views::Source& source = views.sources[slot];
        const bool covers = std::popcount(source.group | views.sources[slot ^ 1].group) == shape.cells() - 1;
        if (!covers || views.views_of[slot] != 1U << slot / 2 ||
            source.symmetry != (slot < 2 ? Symmetry{} : views.sources.back().symmetry) ||
            shape.cells() - source.table.index->tiles() > max_free_cells)
            return false;
    }
    return true;
}

void add_index(LaneTables& tables, std::size_t slot, const GroupIndex& index) {
    tables.first_region[slot] = tables.regions.size();
    tables.first_rotation[slot] = tables.rotations.size();
    tables.regions.resize(tables.regions.size() + cell_bit(index.shape().cells() - 1));
    for (const CellMask mask : index.masks())
        tables.regions[tables.first_region[slot] + mask / 2] = index.lookup().regions_of(mask);
    for (GroupIndex::Rotation rotation : index.rotations()) {
        rotation.first_delta += tables.deltas.size();
        tables.rotations.push_back(rotation);
    }
    tables.deltas.insert(tables.deltas.end(), index.deltas().begin(), index.deltas().end());
    // A gather reads four bytes.
    tables.deltas.push_back(0);
}

/// Stage 1: list the moves that the automaton allows, and copy each one's parent into the columns.
TAQUIN_LANES std::size_t generate(std::span<const LaneNode> parents, const AutomatonState* automaton,
                                  Workspace& space) {
    std::size_t children = 0;
    for (std::uint32_t number = 0; number < parents.size(); ++number) {
        const Edge arrival = parents[number].edge;
        std::memcpy(&space.edge[children], automaton[arrival.state()].data(), sizeof(AutomatonState));
        std::fill_n(&space.parent[children], 4, number);
        children += arrival.fanout();
    }
    // Idle lanes repeat the first child.
    std::fill_n(&space.edge[children], count, Edge(space.edge[0]));
    std::fill_n(&space.parent[children], count, std::uint32_t{space.parent[0]});
    for (std::size_t i = 0; i < children; i += count) {
        Lanes words[count];
        for (int lane = 0; lane < count; ++lane) words[lane] = load(&parents[space.parent[i + lane]]);
        transpose(words);
        words[edge_word] = load(&space.edge[i]);
        for (int word = 0; word < count; ++word) store(&space.words[word][i], words[word]);
    }
    return children;
}

TAQUIN_LANES Lanes rotate(const LaneTables& tables, Lanes slot, Lanes order, Lanes from_slot, Lanes to_slot) {
    const Lanes rotation = pick(load(&tables.first_rotation), slot) + from_slot * max_group_tiles + to_slot;
    const Lanes fraction = order * gather<8>(&tables.rotations[0].reciprocal, rotation);
    const Lanes place = gather<8>(&tables.rotations[0].values, rotation);
    return (order + gather<2>(tables.deltas.data(), (place >> 16) + multiply_high(fraction, place & 0xffff))) & 0xffff;
}

/// Stage 2, for each view: move the tile in its group, and find the new entry.
///
/// The first round takes the view in which a move is sideways: that needs no rotation and seldom misses the cache.
template <bool may_rotate>
TAQUIN_LANES void locate_entries(const LaneTables& tables, int round, std::size_t alive, Workspace& space) {
    const Lanes has_two_views = all(tables.views == 2 ? ~0U : 0U);
    for (std::size_t i = 0; i < alive; i += count) {
        const Lanes edge = load(&space.words[edge_word][i]);
        const Lanes move = edge >> 5 & 3;
        const Lanes second = of(move >> 1 == all(round)) & has_two_views;
        const Lanes cell = edge & 31;
        const Lanes cells = cell | (cell + pick(load(&tables.step_back), move)) << 16;
        const Lanes viewed = select(second, pick_byte(load(&tables.second_cell), cells), cells);
        const Lanes from = viewed & 15;
        const Lanes to = viewed >> 16 & 15;

        Lanes groups[4];
        for (int slot = 0; slot < 4; ++slot) groups[slot] = load(&space.words[slot][i]);
        const Lanes from_bit = 1 << from;
        const Lanes to_bit = 1 << to;
        const Lanes first_group = select(second, groups[2], groups[0]);
        const Lanes in_other = of((first_group & from_bit) == 0);
        const Lanes group = select(in_other, select(second, groups[3], groups[1]), first_group);
        const Lanes slot = (second & 2) | (in_other & 1);

        const Lanes others = (group & 0xffff) ^ from_bit;
        const Lanes mask = others | to_bit;
        const Lanes slots = count_bits_by_half((others & (from_bit - 1)) | (others & (to_bit - 1)) << 16);
        const Lanes free_cells = from - (slots & 15) + less(to, from);
        store(&space.regions[i], pick(load(&tables.first_region), slot) + (mask >> 1));
        store(&space.region_shift[i], 3 * free_cells);
        const Lanes order = may_rotate ? rotate(tables, slot, group >> 16, slots & 15, slots >> 16) : group >> 16;

        for (std::uint32_t number = 0; number < 4; ++number) {
            store(&space.words[number][i], select(of(slot == number), order << 16 | mask, groups[number]));
        }
        store(&space.slot[i], slot);
        store(&space.entry[i], order * pick(load(&tables.padded_layouts), slot));
    }
    // The regions often miss the first cache, and more misses overlap here than among gathers.
    const std::uint64_t* const regions = tables.regions.data();
    for (std::size_t i = 0; i < alive; i += count) {
        for (std::size_t child = i; child < i + count; ++child) {
            const std::uint64_t entry = regions[space.regions[child]];
            space.entry[child] += entry + (entry << space.region_shift[child] >> 61);
        }
    }
}

/// Stage 3, for each view. In a short loop of its own, more of the misses overlap.
template <auto fetch>
TAQUIN_LANES void prefetch_entries(const LaneTables& tables, std::size_t alive, Workspace& space) {
    for (std::size_t i = 0; i < alive; i += count) {
        for (std::size_t child = i; child < i + count; ++child)
            fetch(space.address[child] = tables.bits[space.slot[child]] + space.entry[child] / 32);
    }
}

/// Stage 4, for each view: read the entries, and drop the children that have no slack to pay for a step away.
TAQUIN_LANES std::size_t prune(std::size_t alive, Workspace& space) {
    std::size_t kept = 0;
    for (std::size_t i = 0; i < alive; i += count) {
        const Lanes slot = load(&space.slot[i]);
        const Lanes bit = dereference(&space.address[i]) >> (load(&space.entry[i]) & 31);
        const Lanes before = load(&space.words[counters][i]);
        const Lanes distance_shift = 24 + 2 * slot;
        const Lanes slack_shift = 8 + 4 * (slot & 2);
        const Lanes distance = before >> distance_shift;
        const Lanes away = ~((distance + 1) >> 1 ^ bit) & 1;
        const Lanes flipped = (distance ^ (distance + 2 * away - 1)) & 3;
        const Lanes after = (before ^ flipped << distance_shift) - (away << slack_shift);

        const unsigned in_use = (1U << std::min<std::size_t>(alive - i, count)) - 1;
        const unsigned survivors = ~bits_of(less(before >> slack_shift & 255, away)) & in_use;
        const Lanes packing = packing_order(survivors);
        for (int word = 0; word < counters; ++word)
            store(&space.words[word][kept], pick(load(&space.words[word][i]), packing));
        store(&space.words[counters][kept], pick(after, packing));
        kept += std::popcount(survivors);
    }
    return kept;
}

/// Stage 5: make nodes of the survivors. Returns whether one is the goal.
TAQUIN_LANES bool write_out(std::size_t alive, int views, int bound, Workspace& space, LaneNode* out) {
    unsigned goals = 0;
    for (std::size_t i = 0; i < alive; i += count) {
        Lanes words[count];
        for (int word = 0; word < count; ++word) words[word] = load(&space.words[word][i]);
        const Lanes move = words[edge_word] >> 5 & 3;
        const Lanes trail_shift = 2 * (trail_moves - 1 - bound + (words[counters] & 255));
        words[trail_low] |= shift_in(move, trail_shift);
        words[trail_high] |= shift_in(move, trail_shift - 32);
        words[counters] -= 1;
        const Lanes slack = words[counters] >> 8 & 255;
        const unsigned in_use = (1U << std::min<std::size_t>(alive - i, count)) - 1;
        goals |= bits_of(of((words[counters] & 255) == 2 * slack)) & in_use;
        store(&space.slot[i], views == 2 ? slack + (words[counters] >> 16 & 255) : slack);
        transpose(words);
        for (int lane = 0; lane < count; ++lane) store(&space.nodes[i + lane], words[lane]);
    }
    place_by_promise(std::span(space.slot).first(alive), [&](std::size_t child, std::size_t place) TAQUIN_AVX2 {
        store(&out[place], load(&space.nodes[child]));
    });
    return goals != 0;
}

TAQUIN_AVX2 __attribute__((flatten)) Expansion expand_in_lanes(const LaneTables& tables,
                                                               const AutomatonState* automaton,
                                                               std::span<const LaneNode> parents, int bound,
                                                               Workspace& space, LaneNode* out) {
    const std::size_t generated = generate(parents, automaton, space);
    std::size_t alive = generated;
    for (int round = 0; round < tables.views; ++round) {
        if (round == 0 && tables.transposed) {
            locate_entries<false>(tables, round, alive, space);
        } else {
            locate_entries<true>(tables, round, alive, space);
        }
        if (tables.outgrow_caches) {
            prefetch_entries<prefetch_once>(tables, alive, space);
        } else {
            prefetch_entries<prefetch>(tables, alive, space);
        }
        if (round + 1 == tables.views) {
            for (const std::uint32_t edge : std::span(space.words[edge_word]).first(alive))
                prefetch(&automaton[std::bit_cast<Edge>(edge).state()]);
        }
        alive = prune(alive, space);
    }
    return {generated, alive, write_out(alive, tables.views, bound, space, out)};
}

}  // namespace

std::shared_ptr<const LaneTables> make_lane_tables(const Views& views) {
    const Shape shape = views.sources.front().table.index->shape();
    if (!has_avx2() || !fit_lanes(views)) return nullptr;
    const auto tables = std::make_shared<LaneTables>();
    tables->views = views.count;
    const Symmetry second = views.sources.back().symmetry;
    tables->transposed = second.transpose;
    const auto cols = static_cast<std::uint32_t>(shape.cols);
    tables->step_back = {cols, -cols, 1, -1U};
    for (int cell = 0; cell < shape.cells(); ++cell)
        tables->second_cell[cell] = tables->second_cell[16 + cell] = second(shape, cell);
    for (std::size_t slot = 0; slot < views.sources.size(); ++slot) {
        const PatternTable& table = views.sources[slot].table;
        tables->bits[slot] = table.bits->as<std::uint32_t>().data();
        tables->outgrow_caches |= table.bits->size() > largest_cache;
        tables->padded_layouts[slot] = table.index->lookup().padded_layouts;
        std::size_t twin = 0;
        while (views.sources[twin].table.index != table.index) ++twin;
        if (twin == slot) add_index(*tables, slot, *table.index);
        tables->first_region[slot] = tables->first_region[twin];
        tables->first_rotation[slot] = tables->first_rotation[twin];
    }
    return tables;
}

Expansion LaneExpander::expand(std::span<const Node> parents, int bound, Node* out) {
    return expand_in_lanes(tables_, automaton_, parents, bound, workspace_, out);
}

#else

std::shared_ptr<const LaneTables> make_lane_tables(const Views& /*views*/) { return nullptr; }

#endif

}  // namespace taquin

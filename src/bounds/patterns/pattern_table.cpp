#include "bounds/patterns/pattern_table.hpp"

#include <atomic>

#include "bounds/unsound.hpp"
#include "platform/cpu.hpp"
#include "platform/threads.hpp"
#include "puzzle/random.hpp"

namespace taquin {

namespace {

struct State {
    CellMask mask;
    std::uint32_t layout;
    std::uint16_t order;
};

State after(const GroupIndex& index, const State& state, const GroupIndex::Step& step) {
    return {step.mask, step.layout, index.lookup().rotate(state.order, step.from_slot, step.to_slot)};
}

/// Nothing if there is no way down, which a sound table rules out.
std::optional<int> walk_down(const PatternTable& table, State state) {
    const GroupIndex& index = *table.index;
    const GroupIndex::Lookup& lookup = index.lookup();
    const std::uint32_t goal_layout = lookup.layout(table.group, table.home);
    int low_bits = 2 * table.bit(lookup.entry(state.layout, state.order)) + index.parity(state.mask, table.group);
    for (int distance = 0; distance < 255; ++distance, low_bits += 3) {
        if (state.layout == goal_layout && state.order == 0) return distance;
        // All neighbours are fetched before any is read, so that their cache misses overlap.
        std::array<State, 4 * max_group_tiles + 1> neighbours;
        std::size_t count = 0;
        index.for_each_step(state.mask, state.layout, [&](const GroupIndex::Step& step) {
            neighbours[count] = after(index, state, step);
            prefetch_once(&table.bits->as<std::uint8_t>()[lookup.entry(step.layout, neighbours[count++].order) / 8]);
        });
        std::size_t next = 0;
        while (next < count &&
               distance_change(low_bits, table.bit(lookup.entry(neighbours[next].layout, neighbours[next].order))) > 0)
            ++next;
        if (next == count) break;
        state = neighbours[next];
    }
    return {};
}

bool is_consistent_at(const PatternTable& table, const State& state) {
    const std::optional<int> distance = walk_down(table, state);
    bool consistent = distance.has_value();
    table.index->for_each_step(state.mask, state.layout, [&](const GroupIndex::Step& step) {
        const std::optional<int> next = walk_down(table, after(*table.index, state, step));
        consistent = consistent && next && std::abs(*next - *distance) == 1;
    });
    return consistent;
}

}  // namespace

int manhattan_distance(const Position& position, CellMask group) {
    int sum = 0;
    for (int cell = 0; cell < position.shape.cells(); ++cell) {
        const int tile = position.tiles[cell];
        if ((group & cell_bit(tile)) != 0) sum += cell_distance(position.shape, cell, tile);
    }
    return sum;
}

GroupState PatternTable::locate(const Position& position) const {
    return with_best_instructions([&] {
        GroupState state{};
        CellMask unplaced = group;
        for (int cell = 0; cell < position.shape.cells(); ++cell) {
            const int tile = position.tiles[cell];
            if ((group & cell_bit(tile)) == 0) continue;
            state.mask |= cell_bit(cell);
            state.order = state.order * std::popcount(unplaced) + cells_before(unplaced, tile);
            unplaced ^= cell_bit(tile);
        }
        const std::optional<int> distance =
            walk_down(*this, {state.mask, index->lookup().layout(state.mask, position.blank), state.order});
        if (!distance) throw unsound_table();
        state.distance = *distance;
        return state;
    });
}

std::string PatternTable::flaw(int threads) const {
    constexpr std::size_t samples = 5000;
    std::atomic<bool> sound = true;
    parallel_for(threads, samples, [&](std::size_t sample, int) {
        Random random(sample);
        const std::size_t number = random.below(index->masks().size());
        const std::uint32_t first = index->first_layout(number);
        const State state{index->masks()[number], first + random.below(index->first_layout(number + 1) - first),
                          static_cast<std::uint16_t>(random.below(index->orders()))};
        if (sound && !with_best_instructions([&] { return is_consistent_at(*this, state); })) sound = false;
    });
    return sound ? "" : "its entries are not the distances to the goal";
}

}  // namespace taquin

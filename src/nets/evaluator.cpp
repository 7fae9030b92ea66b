#include "nets/evaluator.hpp"

#include <cstring>
#include <numeric>
#include <span>
#include <type_traits>
#include <utility>

#include "nets/lanes.hpp"

namespace taquin::learned {

namespace {

using State = Evaluator::State;
using Frame = Evaluator::Frame;
using Placement = Layout::Placement;

/// The patches of a large board can fill all 16 bits of a pool, but the head multiplies signed numbers. So the pools
/// start at their least, and the terms make up for that.
void lower_pools(const Head& head, Frame& frame) {
    for (Channels& pool : frame.pools) pool.fill(INT16_MIN);
    for (int unit = 0; unit < unit_count; ++unit) {
        std::uint32_t weights = 0;
        for (const auto& pair : head.weights) weights += pair[unit][0] + pair[unit][1];
        frame.terms[unit] = static_cast<std::int32_t>(weights << 15);
    }
}

/// The arithmetic on a net. It is faster if `Blocks` is a constant.
template <class Lanes, class Blocks>
struct Kernel {
    Blocks blocks;

    /// Writes a window's outputs after its sums, and has them take the place of the old ones in the pool.
    void pool_outputs(Channels& pool, Channels* window, const Channels& old_outputs, auto sums_of_block) const {
        Channels outputs;
        Lanes::copy(outputs, no_channels);
        for (int block = 0; block < blocks; ++block) {
            Channels sums;
            sums_of_block(block, sums);
            Lanes::activate(sums);
            Lanes::exchange(outputs, sums, no_channels);
        }
        Lanes::exchange(pool, outputs, old_outputs);
        Lanes::copy(window[blocks], outputs);
    }

    void refresh(State& state, WindowSet stale) const {
        for (int index = 0; index < 2; ++index) {
            Channels pool;
            Lanes::copy(pool, state.frames[0].pools[index]);
            const WindowSet& members = state.layout->windows_in(index);
            Channels* const all = state.sums.data();
            for (int word = 0; word < 2; ++word) {
                for (std::uint64_t bits = stale[word] & members[word]; bits != 0; bits &= bits - 1) {
                    Channels* const window = all + (64 * word + std::countr_zero(bits)) * (blocks + 1);
                    pool_outputs(pool, window, window[blocks],
                                 [&](int block, Channels& sums) { Lanes::copy(sums, window[block]); });
                }
            }
            Lanes::copy(state.frames[0].pools[index], pool);
        }
    }

    static void exchange(const Head& head, Units& sums, const Placement& added, const Placement& removed) {
        const auto sum_of = [&](const Placement& placement, int unit) {
            const auto [a, b, c] = placement.terms;
            return static_cast<std::uint32_t>(head.terms[a][unit]) + head.terms[b][unit] + head.terms[c][unit];
        };
        Units result;
        for (int i = 0; i < unit_count; ++i)
            result[i] = static_cast<std::int32_t>(sums[i] + sum_of(added, i) - sum_of(removed, i));
        for (int i = 0; i < unit_count; ++i) sums[i] = result[i];
    }

    void start(State& state) const {
        const Layout& layout = *state.layout;
        const auto add = [&](int window, int index) {
            for (int block = 0; block < blocks; ++block)
                Lanes::exchange(state.sums[window * (blocks + 1) + block], state.net->features_of(block)[index],
                                no_channels);
        };
        for (int cell = 0; cell < layout.cells(); ++cell) {
            for (const auto [window, slot, view] : layout.taps(cell)) {
                add(window, slot + blank_code);
                if (cell != layout.home()) add(window, slot + layout.placement(cell, cell).codes[view]);
            }
        }
        for (int window = 0; window < layout.windows(); ++window) {
            for (const int index : layout.biases(window)) add(window, index);
        }
        lower_pools(*state.net->head, state.frames[0]);
        refresh(state, {~std::uint64_t{0}, ~std::uint64_t{0}});
        for (int cell = 0; cell < layout.cells(); ++cell) {
            for (const int index : layout.placement(cell, cell).terms) {
                for (int i = 0; i < unit_count; ++i) {
                    state.frames[0].terms[i] = static_cast<std::int32_t>(
                        static_cast<std::uint32_t>(state.frames[0].terms[i]) + state.net->head->terms[index][i]);
                }
            }
        }
    }

    void load(State& state, const std::uint8_t* tiles) const {
        const Layout& layout = *state.layout;
        const Channels* const features = state.net->features.data();
        Channels* const sums = state.sums.data();
        std::array<int, std::tuple_size_v<Tiles>> changed;
        std::size_t count = 0;
        WindowSet stale{};
        for_each_difference(tiles, state.tiles.data(), layout.cells(), [&](int cell) {
            changed[count++] = cell;
            stale[0] |= layout.windows_of(cell)[0];
            stale[1] |= layout.windows_of(cell)[1];
        });
        for (const int cell : std::span(changed).first(count)) {
            const Placement added = layout.placement(tiles[cell], cell);
            const Placement removed = layout.placement(state.tiles[cell], cell);
            if (added.codes[0] == blank_code) state.frames[0].blank = cell;
            state.frames[0].distance += added.distance - removed.distance;
            exchange(*state.net->head, state.frames[0].terms, added, removed);
            // The blank's features are in the sums for good.
            const int adds = added.codes[0] == blank_code ? 0 : -1;
            const int removes = removed.codes[0] == blank_code ? 0 : -1;
            for (const auto [window, slot, view] : layout.taps(cell)) {
                const Channels* plus = &features[(slot + added.codes[view]) & adds];
                const Channels* minus = &features[(slot + removed.codes[view]) & removes];
                for (int block = 0; block < blocks; ++block) {
                    Lanes::exchange(sums[window * (blocks + 1) + block], plus[block * feature::count],
                                    minus[block * feature::count]);
                }
            }
        }
        refresh(state, stale);
        std::memcpy(state.tiles.data(), tiles, layout.cells());
    }

    void push(State& state, Move move) const {
        const Layout& layout = *state.layout;
        const Frame& last = state.frames[state.depth];
        Frame& frame = state.frames[++state.depth];
        const int to = layout.neighbour(last.blank, move);
        const int tile = std::exchange(state.tiles[to], layout.home());
        state.tiles[last.blank] = tile;
        const Placement& after = layout.placement(tile, last.blank);
        const Placement& before = layout.placement(tile, to);
        const Channels* const features = state.net->features.data();
        const Layout::Changes& changes = layout.changes(last.blank, move);
        const auto added = changes.entered.features(after);
        const auto removed = changes.left.features(before);
        Channels* const all = state.sums.data();
        std::size_t place = last.free_place;
        frame.places = last.places;
        std::size_t change = 0;
#pragma GCC unroll 2
        for (int index = 0; index < 2; ++index) {
            Channels pool;
            Lanes::copy(pool, last.pools[index]);
            for (const std::size_t end = changes.ends[index]; change < end; ++change, place += blocks + 1) {
                const Channels* const old = all + std::exchange(frame.places[changes.windows[change]], place);
                const Channels* const plus = features + added[change];
                const Channels* const minus = features + removed[change];
                pool_outputs(pool, all + place, old[blocks], [&](int block, Channels& sums) {
                    Lanes::copy(sums, old[block]);
                    Lanes::exchange(sums, plus[block * feature::count], minus[block * feature::count]);
                    Lanes::copy(all[place + block], sums);
                });
            }
            Lanes::copy(frame.pools[index], pool);
        }
        frame.free_place = static_cast<int>(place);
        frame.blank = to;
        frame.distance = last.distance + after.distance - before.distance;
        const Head& head = *state.net->head;
        Units terms;
        for (int i = 0; i < unit_count; ++i) terms[i] = last.terms[i];
        exchange(head, terms, after, before);
        exchange(head, terms, layout.placement(layout.home(), to), layout.placement(layout.home(), last.blank));
        for (int i = 0; i < unit_count; ++i) frame.terms[i] = terms[i];
    }
};

template <class Work>
void with_kernel(Instructions instructions, int blocks, Work work) {
    const auto run = [&]<class Blocks>(Blocks count) {
        with_lanes(instructions, [&]<class Lanes>(Lanes) { work(Kernel<Lanes, Blocks>{count}); });
    };
    // A second copy of the code is not worth its download.
#ifndef __wasm__
    using Shipped = std::integral_constant<int, 2>;
    if (blocks == Shipped::value) return run(Shipped{});
#endif
    run(blocks);
}

}  // namespace

Evaluator::Evaluator(const Net& net, const Layout& layout, int most_moves, Instructions instructions)
    : state_{&net, &layout, net.blocks(), std::vector<Frame>(most_moves + 1)}, instructions_(instructions) {
    const int stride = state_.blocks + 1;
    std::iota(state_.tiles.begin(), state_.tiles.begin() + layout.cells(), 0);
    for (int window = 0; window < layout.windows(); ++window) state_.frames[0].places[window] = window * stride;
    state_.frames[0].blank = layout.home();
    state_.frames[0].free_place = layout.windows() * stride;
    state_.sums.resize(static_cast<std::size_t>(stride) * (layout.windows() + most_moves * Layout::max_changes));
    with_kernel(instructions_, state_.blocks, [&](auto kernel) { kernel.start(state_); });
    goal_score_ = score();
}

void Evaluator::load(const std::uint8_t* tiles) {
    with_kernel(instructions_, state_.blocks, [&](auto kernel) { kernel.load(state_, tiles); });
}

void Evaluator::push(Move move) {
    with_kernel(instructions_, state_.blocks, [&](auto kernel) { kernel.push(state_, move); });
}

int Evaluator::score() const {
    const Frame& frame = state_.frames[state_.depth];
    return frame.distance * step_score(state_.net->kind.metric) - goal_score_ +
           with_lanes(instructions_,
                      [&](auto lanes) { return lanes.apply(*state_.net->head, frame.terms, frame.pools); });
}

}  // namespace taquin::learned

#include "nets/evaluator.hpp"

#include <cstring>
#include <numeric>
#include <span>

#include "nets/lanes.hpp"

namespace taquin::learned {

namespace {

using State = Evaluator::State;
using Placement = Layout::Placement;

auto* sums_of(auto& state, int window) { return &state.sums[static_cast<std::size_t>(window) * state.blocks]; }

/// The arithmetic on a net.
template <class Lanes>
struct Kernel {
    /// Adds the outputs of these windows to their pools, or takes them out. Storing them would cost more.
    template <bool adds>
    static void pool_outputs(State& state, WindowSet windows) {
        for (int index = 0; index < 2; ++index) {
            Channels pool;
            Lanes::copy(pool, state.pools[index]);
            const WindowSet& members = state.layout->windows_in(index);
            for (int word = 0; word < 2; ++word) {
                for (std::uint64_t bits = windows[word] & members[word]; bits != 0; bits &= bits - 1) {
                    const Channels* const sums = sums_of(state, 64 * word + std::countr_zero(bits));
                    for (int block = 0; block < state.blocks; ++block) {
                        Channels outputs;
                        Lanes::copy(outputs, sums[block]);
                        Lanes::activate(outputs);
                        Lanes::exchange(pool, adds ? outputs : no_channels, adds ? no_channels : outputs);
                    }
                }
            }
            Lanes::copy(state.pools[index], pool);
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

    static void start(State& state) {
        const Layout& layout = *state.layout;
        const auto add = [&](int window, int index) {
            for (int block = 0; block < state.blocks; ++block)
                Lanes::exchange(sums_of(state, window)[block], state.net->features_of(block)[index], no_channels);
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
        pool_outputs<true>(state, {~std::uint64_t{0}, ~std::uint64_t{0}});
        for (int cell = 0; cell < layout.cells(); ++cell) {
            for (const int index : layout.placement(cell, cell).terms) {
                for (int i = 0; i < unit_count; ++i) {
                    state.terms[i] = static_cast<std::int32_t>(static_cast<std::uint32_t>(state.terms[i]) +
                                                               state.net->head->terms[index][i]);
                }
            }
        }
    }

    static void load(State& state, const std::uint8_t* tiles) {
        const Layout& layout = *state.layout;
        const int blocks = state.blocks;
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
        pool_outputs<false>(state, stale);
        for (const int cell : std::span(changed).first(count)) {
            const Placement added = layout.placement(tiles[cell], cell);
            const Placement removed = layout.placement(state.tiles[cell], cell);
            state.distance += added.distance - removed.distance;
            exchange(*state.net->head, state.terms, added, removed);
            // The blank's features are in the sums for good.
            const int adds = added.codes[0] == blank_code ? 0 : -1;
            const int removes = removed.codes[0] == blank_code ? 0 : -1;
            for (const auto [window, slot, view] : layout.taps(cell)) {
                const Channels* plus = &features[(slot + added.codes[view]) & adds];
                const Channels* minus = &features[(slot + removed.codes[view]) & removes];
                for (int block = 0; block < blocks; ++block) {
                    Lanes::exchange(sums[window * blocks + block], plus[block * feature::count],
                                    minus[block * feature::count]);
                }
            }
        }
        pool_outputs<true>(state, stale);
        std::memcpy(state.tiles.data(), tiles, layout.cells());
    }

    static int excess(const State& state) { return Lanes::apply(*state.net->head, state.terms, state.pools); }

    static int excess_after(const State& state, int blank, Move move) {
        const Layout& layout = *state.layout;
        const Layout::Step& step = layout.step(blank, move);
        const Placement& after = layout.placement(state.tiles[step.to], blank);
        const Placement& before = layout.placement(state.tiles[step.to], step.to);
        Pools pools;
        for (int index = 0; index < 2; ++index) {
            Channels pool;
            Lanes::copy(pool, state.pools[index]);
            for (const auto [window, entered, left, view] : step.changes[index]) {
                const Channels* plus = &state.net->features[entered == 0 ? 0 : entered + after.codes[view]];
                const Channels* minus = &state.net->features[left == 0 ? 0 : left + before.codes[view]];
                for (int block = 0; block < state.blocks; ++block) {
                    change_outputs<Lanes>(pool, sums_of(state, window)[block], plus[block * feature::count],
                                          minus[block * feature::count]);
                }
            }
            Lanes::copy(pools[index], pool);
        }
        const Head& head = *state.net->head;
        Units terms;
        for (int i = 0; i < unit_count; ++i) terms[i] = state.terms[i];
        exchange(head, terms, after, before);
        exchange(head, terms, layout.placement(layout.home(), step.to), layout.placement(layout.home(), blank));
        return Lanes::apply(head, terms, pools);
    }
};

template <class Work>
auto with_kernel(bool avx2, Work work) {
    return with_lanes(avx2, [&]<class Lanes>(Lanes) { return work(Kernel<Lanes>{}); });
}

}  // namespace

Evaluator::Evaluator(const Net& net, const Layout& layout, bool avx2)
    : state_{{}, {}, &net, &layout, net.blocks(), {}, {}, 0}, avx2_(avx2) {
    std::iota(state_.tiles.begin(), state_.tiles.begin() + layout.cells(), 0);
    state_.sums.resize(static_cast<std::size_t>(state_.blocks) * layout.windows());
    with_kernel(avx2_, [&](auto kernel) { kernel.start(state_); });
}

void Evaluator::load(const std::uint8_t* tiles) {
    with_kernel(avx2_, [&](auto kernel) { kernel.load(state_, tiles); });
}

int Evaluator::score() const {
    if (distance() == 0) return 0;
    return distance() * step_score(state_.net->kind.metric) +
           with_kernel(avx2_, [&](auto kernel) { return kernel.excess(state_); });
}

int Evaluator::score_after(int blank, Move move) const {
    const int distance = distance_after(blank, state_.layout->step(blank, move).to);
    if (distance == 0) return 0;
    return distance * step_score(state_.net->kind.metric) +
           with_kernel(avx2_, [&](auto kernel) { return kernel.excess_after(state_, blank, move); });
}

}  // namespace taquin::learned

#include "nets/evaluator.hpp"

#include <numeric>

#include "nets/lanes.hpp"

namespace taquin::learned {

namespace {

using State = Evaluator::State;

constexpr Channels nothing{};

template <class Lanes>
void refresh(Evaluator::Window& window, Channels& pool) {
    Channels outputs;
    Lanes::copy(outputs, window.sums);
    Lanes::activate(outputs);
    Lanes::exchange(pool, outputs, window.outputs);
    Lanes::copy(window.outputs, outputs);
}

/// The arithmetic on a net. The loops over blocks fall away unless it is `wide`.
template <class Lanes, bool wide>
struct Kernel {
    static std::size_t blocks(const State& state) { return wide ? state.pools.size() : 1; }

    static void load(State& state, const std::uint8_t* tiles) {
        const Layout& layout = *state.layout;
        for (std::size_t block = 0; block < blocks(state); ++block) {
            const Channels* features = state.net->features_of(block);
            Evaluator::Window* windows = &state.windows[block * layout.windows()];
            Pools& pools = state.pools[block];
            std::array<std::uint64_t, 2> stale{};
            for_each_difference(tiles, state.tiles.data(), layout.cells(), [&](int cell) {
                const int added = layout.code(tiles[cell], cell);
                const int removed = layout.code(state.tiles[cell], cell);
                if (block + 1 == blocks(state)) {
                    state.distance += layout.distance(tiles[cell], cell) - layout.distance(state.tiles[cell], cell);
                    state.tiles[cell] = tiles[cell];
                }
                for (const auto [window, slot] : layout.taps(cell)) {
                    Lanes::exchange(windows[window].sums, features[added == blank_code ? 0 : slot + added],
                                    features[removed == blank_code ? 0 : slot + removed]);
                }
                stale[0] |= layout.windows_of(cell)[0];
                stale[1] |= layout.windows_of(cell)[1];
            });
            for (int word = 0; word < 2; ++word) {
                for (std::uint64_t bits = stale[word]; bits != 0; bits &= bits - 1) {
                    const int window = 64 * word + std::countr_zero(bits);
                    refresh<Lanes>(windows[window], pools[layout.pool(window)]);
                }
            }
        }
    }

    static int excess(const State& state, const Pools* pools) {
        int sum = 0;
        for (std::size_t block = 0; block < (wide ? state.net->units.size() : 1); ++block) {
            sum += Lanes::apply(state.net->units[block], &state.net->weights[block * blocks(state)],
                                {pools, blocks(state)});
        }
        return sum;
    }

    static int excess_after(const State& state, int blank, Move move) {
        const Layout::Step& step = state.layout->step(blank, move);
        const int new_code = state.layout->code(state.tiles[step.to], blank);
        const int old_code = state.layout->code(state.tiles[step.to], step.to);
        std::array<Pools, wide ? max_blocks : 1> pools;
        for (std::size_t block = 0; block < blocks(state); ++block) {
            const Channels* features = state.net->features_of(block);
            const Evaluator::Window* windows = &state.windows[block * state.layout->windows()];
            for (int index = 0; index < 2; ++index) {
                Channels pool;
                Lanes::copy(pool, state.pools[block][index]);
                for (const auto [window, entered, left] : step.changes[index]) {
                    Channels sums;
                    Lanes::copy(sums, windows[window].sums);
                    Lanes::exchange(sums, features[entered == 0 ? 0 : entered + new_code],
                                    features[left == 0 ? 0 : left + old_code]);
                    Lanes::activate(sums);
                    Lanes::exchange(pool, sums, windows[window].outputs);
                }
                Lanes::copy(pools[block][index], pool);
            }
        }
        return excess(state, pools.data());
    }
};

template <bool wide, class Work>
auto with_lanes([[maybe_unused]] bool avx2, Work work) {
#ifdef TAQUIN_X86
    const auto vectorised = [&] { return work(Kernel<Avx2Lanes, wide>{}); };
    if (avx2) return run_with_avx2(vectorised);
#endif
    return work(Kernel<BaseLanes, wide>{});
}

/// Calls `work` with the kernel for the processor and the net.
template <class Work>
auto with_kernel(bool avx2, bool wide, Work work) {
    return wide ? with_lanes<true>(avx2, work) : with_lanes<false>(avx2, work);
}

}  // namespace

Evaluator::Evaluator(const Net& net, const Layout& layout)
    : state_{&net, &layout, {}, std::vector<Pools>(net.dimensions.channel_blocks), {}, 0},
      avx2_(has_avx2()),
      wide_(net.weights.size() > 1) {
    std::iota(state_.tiles.begin(), state_.tiles.begin() + layout.cells(), 0);
    state_.windows.resize(state_.pools.size() * layout.windows());
    for (std::size_t block = 0; block < state_.pools.size(); ++block) {
        const Channels* features = net.features_of(block);
        Window* windows = &state_.windows[block * layout.windows()];
        const auto add = [&](int window, int feature) {
            PortableLanes::exchange(windows[window].sums, features[feature], nothing);
        };
        for (int cell = 0; cell < layout.cells(); ++cell) {
            for (const auto [window, slot] : layout.taps(cell)) {
                add(window, slot + blank_code);
                if (cell != layout.home()) add(window, slot + layout.code(cell, cell));
            }
        }
        for (int window = 0; window < layout.windows(); ++window) {
            for (const int feature : layout.biases(window)) add(window, feature);
            refresh<PortableLanes>(windows[window], state_.pools[block][layout.pool(window)]);
        }
    }
}

void Evaluator::load(const std::uint8_t* tiles) {
    with_kernel(avx2_, wide_, [&](auto kernel) { kernel.load(state_, tiles); });
}

int Evaluator::score() const {
    if (distance() == 0) return 0;
    return distance() * score_one +
           with_kernel(avx2_, wide_, [&](auto kernel) { return kernel.excess(state_, state_.pools.data()); });
}

int Evaluator::score_after(int blank, Move move) const {
    const int distance = distance_after(blank, state_.layout->step(blank, move).to);
    if (distance == 0) return 0;
    return distance * score_one +
           with_kernel(avx2_, wide_, [&](auto kernel) { return kernel.excess_after(state_, blank, move); });
}

}  // namespace taquin::learned

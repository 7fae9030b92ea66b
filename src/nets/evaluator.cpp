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

template <class Lanes>
void load_tiles(State& state, const std::uint8_t* tiles) {
    const Layout& layout = *state.layout;
    const Channels* features = state.net->features.data();
    Evaluator::Window* windows = state.windows.data();
    std::array<std::uint64_t, 2> stale{};
    for_each_difference(tiles, state.tiles.data(), layout.cells(), [&](int cell) {
        const int added = layout.code(tiles[cell], cell);
        const int removed = layout.code(state.tiles[cell], cell);
        state.distance += layout.distance(tiles[cell], cell) - layout.distance(state.tiles[cell], cell);
        state.tiles[cell] = tiles[cell];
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
            refresh<Lanes>(windows[window], state.pools[layout.pool(window)]);
        }
    }
}

template <class Lanes>
int excess_after(const State& state, int blank, Move move) {
    const Layout::Step& step = state.layout->step(blank, move);
    const Channels* features = state.net->features.data();
    const int new_code = state.layout->code(state.tiles[step.to], blank);
    const int old_code = state.layout->code(state.tiles[step.to], step.to);
    std::array<Channels, 2> pools;
    for (int index = 0; index < 2; ++index) {
        Channels pool;
        Lanes::copy(pool, state.pools[index]);
        for (const auto [window, entered, left] : step.changes[index]) {
            Channels sums;
            Lanes::copy(sums, state.windows[window].sums);
            Lanes::exchange(sums, features[entered == 0 ? 0 : entered + new_code],
                            features[left == 0 ? 0 : left + old_code]);
            Lanes::activate(sums);
            Lanes::exchange(pool, sums, state.windows[window].outputs);
        }
        Lanes::copy(pools[index], pool);
    }
    return Lanes::apply(state.net->head, pools);
}

/// Calls `work` with the lanes that the processor has.
template <class Work>
auto with_lanes([[maybe_unused]] bool avx2, Work work) {
#ifdef TAQUIN_X86
    const auto vectorised = [&] { return work(Avx2Lanes{}); };
    if (avx2) return run_with_avx2(vectorised);
#endif
    return work(BaseLanes{});
}

}  // namespace

Evaluator::Evaluator(const Net& net, const Layout& layout)
    : state_{&net, &layout, std::vector<Window>(layout.windows()), {}, {}, 0}, avx2_(has_avx2()) {
    std::iota(state_.tiles.begin(), state_.tiles.begin() + layout.cells(), 0);
    const auto add = [&](int window, int feature) {
        PortableLanes::exchange(state_.windows[window].sums, net.features[feature], nothing);
    };
    for (int cell = 0; cell < layout.cells(); ++cell) {
        for (const auto [window, slot] : layout.taps(cell)) {
            add(window, slot + blank_code);
            if (cell != layout.home()) add(window, slot + layout.code(cell, cell));
        }
    }
    for (int window = 0; window < layout.windows(); ++window) {
        for (const int feature : layout.biases(window)) add(window, feature);
        refresh<PortableLanes>(state_.windows[window], state_.pools[layout.pool(window)]);
    }
}

void Evaluator::load(const std::uint8_t* tiles) {
    with_lanes(avx2_, [&]<class Lanes>(Lanes) { load_tiles<Lanes>(state_, tiles); });
}

int Evaluator::score() const {
    if (distance() == 0) return 0;
    return distance() * score_one +
           with_lanes(avx2_, [&]<class Lanes>(Lanes) { return Lanes::apply(state_.net->head, state_.pools); });
}

int Evaluator::score_after(int blank, Move move) const {
    const int distance = distance_after(blank, state_.layout->step(blank, move).to);
    if (distance == 0) return 0;
    return distance * score_one +
           with_lanes(avx2_, [&]<class Lanes>(Lanes) { return excess_after<Lanes>(state_, blank, move); });
}

}  // namespace taquin::learned

#include "enumerate/pattern_search.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <limits>
#include <utility>

#include "enumerate/placings.hpp"
#include "platform/cpu.hpp"
#include "platform/pages.hpp"
#include "platform/shortage.hpp"
#include "platform/threads.hpp"
#include "puzzle/parity.hpp"
#include "taquin/error.hpp"

namespace taquin::census {
namespace {

/// Three words for each placing, with a bit for each cell of the blank: seen, reached now, and reached next.
template <class Word>
class BitSearch : public PatternSearch {
public:
    BitSearch(const PatternSpace& space, Placings placings, const Request& request)
        : placings_(std::move(placings)),
          request_(request),
          pages_(3 * placings_.count() * sizeof(Word)),
          seen_(pages_.as<Word>().data()),
          now_(seen_ + placings_.count()),
          next_(now_ + placings_.count()) {
        for (int cell = 0; cell < request.shape.cells(); ++cell) {
            for (const Move move : all_moves)
                neighbours_[static_cast<int>(move)][cell] = neighbour(request.shape, cell, move);
        }
        for (const int home : space.homes()) now_[placings_.number(space.solved(home))] |= bit(home);
    }

    std::optional<Layer> advance(Budget& budget) override {
        constexpr std::uint64_t task_size = 1 << 14;
        const std::uint64_t tasks = (placings_.count() + task_size - 1) / task_size;
        std::vector<Tally> tallies(request_.threads);
        std::atomic<bool> abandoned = false;
        parallel_for(request_.threads, tasks, [&](std::size_t task, int thread) {
            if (abandoned) return;
            Tally& tally = tallies[thread];
            const std::uint64_t before = tally.count;
            with_best_instructions(
                [&] { visit(task * task_size, std::min((task + 1) * task_size, placings_.count()), tally); });
            if (thread == 0) budget.report_fraction(static_cast<double>(task) / static_cast<double>(tasks));
            if (!budget.spend(tally.count - before) && !is_first_) abandoned = true;
        });
        if (abandoned) return {};
        is_first_ = false;
        std::swap(now_, next_);
        return gather(tallies);
    }

private:
    /// The number of a placing, and the blank's cell.
    using Entry = std::pair<std::uint64_t, int>;

    /// What one thread has found of a layer. It meets the placings in order, so its samples are its first.
    struct alignas(64) Tally {
        std::uint64_t count = 0;
        std::vector<Entry> samples;
        /// Their words are on their way to the cache.
        std::vector<Entry> reached;
    };

    static Word bit(int cell) { return static_cast<Word>(Placings::only(cell)); }

    void visit(std::uint64_t first, std::uint64_t end, Tally& tally) {
        constexpr std::size_t batch = 64;
        Placings::Placing placing{};
        for (std::uint64_t number = first; number < end; ++number) {
            if (now_[number] == 0) continue;
            const auto blanks = static_cast<Word>(std::exchange(now_[number], 0) & ~seen_[number]);
            if (blanks == 0) continue;
            seen_[number] |= blanks;
            tally.count += std::popcount(blanks);
            placings_.place(number, placing);
            expand(number, placing, blanks, tally);
            if (tally.reached.size() >= batch) mark(tally);
        }
        mark(tally);
    }

    void expand(std::uint64_t number, Placings::Placing& placing, Word blanks, Tally& tally) {
        Placings::Cells taken = 0;
        for (std::size_t kind = 0; kind < placings_.kinds(); ++kind) taken |= placing[kind];
        Word nearby = 0;
        for (; blanks != 0; blanks &= blanks - 1) {
            const int blank = std::countr_zero(blanks);
            if (tally.samples.size() < request_.most_samples) tally.samples.emplace_back(number, blank);
            for (const auto& neighbours : neighbours_) {
                int from = blank;
                while (neighbours[from] != no_cell && (taken & bit(neighbours[from])) == 0) {
                    nearby |= bit(from = neighbours[from]);
                    if (request_.metric == Metric::single) break;
                }
                if (from == blank || request_.metric == Metric::multi) push(placing, from, neighbours, tally);
            }
        }
        nearby &= static_cast<Word>(~seen_[number]);
        if (nearby != 0) std::atomic_ref(next_[number]).fetch_or(nearby, std::memory_order_relaxed);
    }

    /// Reaches the entry one step on and, if runs count as one move, those beyond it.
    void push(Placings::Placing& placing, int blank, const std::array<int, Placings::most_cells>& neighbours,
              Tally& tally) {
        const int to = neighbours[blank];
        if (to == no_cell) return;
        std::size_t kind = 0;
        while (kind < placings_.kinds() && (placing[kind] & bit(to)) == 0) ++kind;
        // A tile of the kind that is left out changes a spare place.
        placing[kind] ^= bit(blank) | bit(to);
        prefetch(&next_[tally.reached.emplace_back(placings_.number(placing), to).first]);
        if (request_.metric == Metric::multi) push(placing, to, neighbours, tally);
        placing[kind] ^= bit(blank) | bit(to);
    }

    void mark(Tally& tally) {
        for (const auto& [number, blank] : tally.reached)
            std::atomic_ref(next_[number]).fetch_or(bit(blank), std::memory_order_relaxed);
        tally.reached.clear();
    }

    Layer gather(const std::vector<Tally>& tallies) const {
        Layer layer;
        std::vector<Entry> samples;
        for (const Tally& tally : tallies) {
            layer.count += tally.count;
            samples.insert(samples.end(), tally.samples.begin(), tally.samples.end());
        }
        std::ranges::sort(samples);
        samples.resize(std::min(samples.size(), request_.most_samples));
        for (const auto& [number, blank] : samples) layer.samples.push_back(placings_.position(number, blank));
        return layer;
    }

    Placings placings_;
    Request request_;
    Pages pages_;
    Word* seen_;
    Word* now_;
    Word* next_;
    /// By move and cell.
    std::array<std::array<int, Placings::most_cells>, all_moves.size()> neighbours_{};
    bool is_first_ = true;
};

class ListSearch : public PatternSearch {
public:
    ListSearch(const PatternSpace& space, const Request& request) : request_(request), layers_(space, request.metric) {}

    /// With a node of the set that gathers them.
    static double position_bytes(Shape shape) { return 2.0 * sizeof(Position) + 64 + 4.0 * shape.cells(); }

    std::optional<Layer> advance(Budget& budget) override {
        const auto most =
            static_cast<std::size_t>(static_cast<double>(request_.memory) / position_bytes(request_.shape));
        const PatternLayers::Step step = layers_.advance(most, [&] { return budget.spend(1); });
        if (step == PatternLayers::Step::stopped) return {};
        if (step == PatternLayers::Step::ended) return Layer{};
        if (step == PatternLayers::Step::too_large) {
            // One layer past the last that is asked for only tells whether there are more.
            if (distance_ > request_.max_distance) return {};
            throw Error("the boards at distance " + std::to_string(distance_) +
                        " do not fit the memory; raise the limit or set a smaller maximum distance");
        }
        ++distance_;
        const std::vector<Position>& layer = layers_.layer();
        const auto samples = std::span(layer).first(std::min(layer.size(), request_.most_samples));
        return Layer{layer.size(), {samples.begin(), samples.end()}};
    }

private:
    Request request_;
    PatternLayers layers_;
    int distance_ = 0;
};

}  // namespace

std::unique_ptr<PatternSearch> make_pattern_search(const PatternSpace& space, const Request& request) {
    if (is_line(request.shape)) return std::make_unique<ListSearch>(space, request);
    const int cells = request.shape.cells();
    Placings placings(space.solved(space.homes().front()));
    const double word_bytes = cells <= 16 ? 2 : cells <= 32 ? 4 : 8;
    const bool has_words = cells <= Placings::most_cells;
    const double log_bytes = placings.log_count() +
                             std::log10(has_words ? 3 * word_bytes : cells * ListSearch::position_bytes(request.shape));
    const bool fits = log_bytes <= std::log10(static_cast<double>(request.memory));
    if (!fits && request.max_distance == std::numeric_limits<int>::max()) {
        throw Error("counting every board of this goal needs " + shortage_text(log_bytes, request.memory) +
                    "; raise the limit or set a maximum distance");
    }
    if (!fits || !has_words) return std::make_unique<ListSearch>(space, request);
    if (cells <= 16) return std::make_unique<BitSearch<std::uint16_t>>(space, std::move(placings), request);
    if (cells <= 32) return std::make_unique<BitSearch<std::uint32_t>>(space, std::move(placings), request);
    return std::make_unique<BitSearch<std::uint64_t>>(space, std::move(placings), request);
}

}  // namespace taquin::census

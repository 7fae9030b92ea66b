#include "enumerate/bit_search.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <cmath>
#include <tuple>

#include "enumerate/board_bits.hpp"
#include "enumerate/vertical_move.hpp"
#include "platform/cpu.hpp"
#include "platform/threads.hpp"

namespace taquin::census {

namespace {

using Age = BoardBits::Age;

constexpr std::size_t blocks_per_task = 64;
constexpr Block no_boards{};

/// What one thread has found of a layer. It meets the bits in order, so its samples are its first.
struct alignas(64) Tally {
    std::uint64_t count = 0;
    /// Block, cell and bit.
    std::vector<std::tuple<std::size_t, int, std::size_t>> samples;
};

/// Keeps only the set of boards seen. Moving all of them, not just the last layer, finds the same new boards.
class BitSearch final : public LayerSearch {
public:
    explicit BitSearch(const Request& request)
        : request_(request), layout_(request.shape, request.home), seen_(layout_) {
        if (request.metric == Metric::multi) columns_.emplace(layout_);
        for (int upper = 0; upper + cols() < cells(); ++upper) {
            downs_.emplace_back(layout_, upper, upper + cols());
            ups_.emplace_back(layout_, upper + cols(), upper);
        }
        *seen_.words(request.home, 0) = 1;
        seen_.age(request.home, 0) = Age::fresh;
    }

    std::optional<Layer> advance(int distance, Budget& budget) override {
        tallies_.assign(request_.threads, {});
        sweeps_done_ = 0;
        abandoned_ = false;
        if (columns_) {
            slide_lines(budget);
        } else {
            sweep(budget, [&](std::size_t block, Tally& tally) { step(distance, block, tally); });
        }
        if (abandoned_) return {};
        return sum_tallies();
    }

    std::uint64_t state_bytes() const override { return seen_.storage()[0].size(); }
    void save(SnapshotWriter& writer) const override {
        for (const auto bytes : seen_.storage()) writer.write(bytes);
    }
    void load(SnapshotReader& reader) override {
        for (const auto bytes : seen_.storage()) reader.read_into(bytes);
    }

private:
    int cols() const { return layout_.shape.cols; }
    int cells() const { return layout_.shape.cells(); }

    /// Calls `visit(block, tally)` for every block, on all threads.
    template <class Visit>
    void sweep(Budget& budget, Visit visit) {
        const std::size_t tasks = (layout_.blocks + blocks_per_task - 1) / blocks_per_task;
        const int sweeps = columns_ ? 2 * layout_.shape.rows : 1;
        parallel_for(request_.threads, tasks, [&](std::size_t task, int thread) {
            if (abandoned_) return;
            Tally& tally = tallies_[thread];
            const std::uint64_t before = tally.count;
            const std::size_t end = std::min(layout_.blocks, (task + 1) * blocks_per_task);
            with_best_instructions([&] {
                for (std::size_t block = task * blocks_per_task; block < end; ++block) visit(block, tally);
            });
            budget.report_fraction((sweeps_done_ + static_cast<double>(task) / static_cast<double>(tasks)) / sweeps);
            // Half a layer cannot be told from the layers before it, so it cannot be saved.
            if (!budget.spend(tally.count - before) && !request_.resumable) abandoned_ = true;
        });
        ++sweeps_done_;
    }

    /// A step changes the colour of the blank's cell on a chessboard, so a layer reads one colour and writes the other.
    void step(int distance, std::size_t block, Tally& tally) {
        const int colour = (distance + layout_.home / cols() + layout_.home % cols()) % 2;
        for (int row = 0; row < layout_.shape.rows; ++row) {
            for (int col = (row + colour) % 2; col < cols(); col += 2) {
                const int cell = row * cols() + col;
                Gathering reached(layout_);
                if (col > 0) reached.add_if_fresh(seen_, cell - 1, block);
                if (col + 1 < cols()) reached.add_if_fresh(seen_, cell + 1, block);
                if (row > 0) downs_[cell - cols()].gather(seen_, block, reached);
                if (row + 1 < layout_.shape.rows) ups_[cell].gather(seen_, block, reached);
                record(reached, cell, block, tally);
            }
        }
    }

    /// Carrying boards to the bottom row and back up gives `columns_` all that one vertical move reaches.
    void slide_lines(Budget& budget) {
        const int bottom = cells() - cols();
        for (int first = 0; first <= bottom; first += cols()) carry(budget, first, Move::down);
        for (int first = bottom - cols(); first >= 0; first -= cols()) carry(budget, first, Move::up);
        sweep(budget, [&](std::size_t block, Tally& tally) {
            for (int first = 0; first <= bottom; first += cols()) {
                Gathering row(layout_);
                for (int cell = first; cell < first + cols(); ++cell) row.add_if_fresh(seen_, cell, block);
                for (int cell = first; cell < first + cols(); ++cell) {
                    Gathering reached(layout_);
                    if (!row.empty()) reached.add(row.words());
                    reached.add_if_fresh(*columns_, cell, block);
                    record(reached, cell, block, tally);
                }
            }
        });
    }

    /// Fills the row of `columns_` that begins at the cell `first`.
    void carry(Budget& budget, int first, Move move) {
        sweep(budget, [&](std::size_t block, Tally&) {
            for (int cell = first; cell < first + cols(); ++cell) {
                Gathering carried(layout_);
                if (move == Move::up) {
                    ups_[cell].gather(*columns_, block, carried);
                } else {
                    carried.add_if_fresh(seen_, cell, block);
                    if (first > 0) downs_[cell - cols()].gather(*columns_, block, carried);
                }
                columns_->age(cell, block) = carried.empty() ? Age::old : Age::fresh;
                if (!carried.empty()) std::copy_n(carried.words(), layout_.block_words, columns_->words(cell, block));
            }
        });
    }

    /// Adds boards to those seen, and counts the new ones.
    void record(const Gathering& reached, int cell, std::size_t block, Tally& tally) {
        Age& age = seen_.age(cell, block);
        if (age == Age::fresh) age = Age::old;
        if (reached.empty()) return;

        const std::size_t size = layout_.block_words;
        const Word* found = reached.words();
        Word* seen = seen_.words(cell, block);
        // A page that is read before it is first written may lose its huge size.
        const Word* known = age == Age::empty ? no_boards.data() : seen;
        std::uint64_t count = 0;
#pragma GCC unroll 4
        for (std::size_t word = 0; word < size; ++word) count += std::popcount(found[word] & ~known[word]);
        if (count == 0) return;

        for (std::size_t word = 0; word < size && wants_samples(tally); ++word) {
            for (Word bits = found[word] & ~known[word]; bits != 0 && wants_samples(tally); bits &= bits - 1) {
                tally.samples.emplace_back(block, cell, 64 * word + std::countr_zero(bits));
            }
        }
        if (age == Age::empty) {
            std::copy_n(found, size, seen);
        } else {
            Gathering::unite(seen, found, size);
        }
        age = Age::fresh;
        tally.count += count;
    }

    bool wants_samples(const Tally& tally) const { return tally.samples.size() < request_.most_samples; }

    Layer sum_tallies() const {
        Tally all;
        for (const Tally& tally : tallies_) {
            all.count += tally.count;
            all.samples.insert(all.samples.end(), tally.samples.begin(), tally.samples.end());
        }
        std::ranges::sort(all.samples);
        all.samples.resize(std::min(all.samples.size(), request_.most_samples));
        Layer layer{all.count, {}};
        for (const auto& [block, cell, bit] : all.samples) layer.samples.push_back(layout_.position(cell, block, bit));
        return layer;
    }

    Request request_;
    BitLayout layout_;
    BoardBits seen_;
    /// Scratch for the multi-tile metric.
    std::optional<BoardBits> columns_;
    /// By the upper of the two cells.
    std::vector<VerticalMove> downs_;
    std::vector<VerticalMove> ups_;

    std::vector<Tally> tallies_;
    int sweeps_done_ = 0;
    std::atomic<bool> abandoned_ = false;
};

}  // namespace

double log_bit_search_bytes(Shape shape, Metric metric) {
    constexpr double block_bytes = sizeof(Word) * BitLayout::most_block_words + sizeof(Age);
    double log_bytes = std::log10(block_bytes * shape.cells() * (metric == Metric::multi ? 2 : 1));
    for (int radix = BitLayout::most_block_tiles + 1; radix < shape.cells(); ++radix) log_bytes += std::log10(radix);
    return log_bytes;
}

std::unique_ptr<LayerSearch> make_bit_search(const Request& request) { return std::make_unique<BitSearch>(request); }

}  // namespace taquin::census

#include "taquin/arrays.hpp"

#include "bounds/distance_table.hpp"
#include "platform/threads.hpp"
#include "puzzle/parity.hpp"
#include "solver/batch.hpp"
#include "taquin/error.hpp"
#include "taquin/heartbeat.hpp"

namespace taquin {

namespace {

/// Enough boards for a batch to see which tables pay, in a few megabytes.
constexpr std::size_t cells_per_part = 1 << 17;
/// About what the smallest boards take without their table.
constexpr double seconds_per_search = 1e-4;

/// Fills in the distances of an array, and its best moves if `moves` has room for them.
class Labeller {
public:
    Labeller(Solver& solver, const BoardArray& boards, const Board& goal, std::span<std::uint8_t> moves,
             std::span<std::int32_t> lengths, const Limits& limits, Metric metric)
        : context_(context_of(solver)),
          boards_(boards),
          goal_(goal),
          cells_(goal.labels().size()),
          count_(boards.size() / cells_),
          moves_(moves),
          lengths_(lengths),
          limits_(limits),
          options_{.metric = metric} {}

    void run() {
        if (count_ == 0) return;
        const Puzzle first = puzzle(0);
        check_request(first, limits_, options_);
        std::ranges::fill(moves_, 0);
        std::ranges::fill(lengths_, unproven_distance);
        if (const std::shared_ptr<LoadedEngine> table = table_of_all(first)) return look_up(first, *table->engine);

        for (std::size_t index = 0; index < count_ && goes_on(); ++index) puzzle(index);
        const std::size_t part = std::max<std::size_t>(cells_per_part / cells_, 1);
        for (std::size_t begin = 0; begin < count_; begin += part) search(begin, std::min(begin + part, count_));
    }

private:
    std::string name_of(std::size_t index) const { return "boards[" + std::to_string(boards_.first() + index) + "]"; }

    bool goes_on() const {
        Heartbeat::keep();
        return limits_.interrupt == nullptr || !*limits_.interrupt;
    }

    Puzzle puzzle(std::size_t index) const try {
        std::vector<Label> labels(cells_);
        boards_.read(index, labels);
        return {goal_.rearranged(std::move(labels)), goal_};
    } catch (const Error& error) {
        throw error.within(name_of(index) + ": ");
    }

    void note_length(std::size_t index, int length) const {
        if (!lengths_.empty()) {
            lengths_[index] = length;
        } else if (length == unproven_distance) {
            throw Error(name_of(index) + ": its best moves were not proven within the limits", Error::Kind::limit);
        }
    }

    void note_move(std::size_t index, Move move) const {
        moves_[all_moves.size() * index + static_cast<int>(move)] = 1;
    }

    /// Null unless every distance is in a table, which is at hand or pays.
    std::shared_ptr<LoadedEngine> table_of_all(const Puzzle& first) const {
        if (!goal_.is_numbered() || cells_ > max_distance_table_cells) return nullptr;
        TableLibrary::Entry& entry = context_.library.entry(NormalForm(first).position, options_.metric);
        const double at_stake = seconds_per_search * static_cast<double>(count_);
        Budget budget(limits_);
        context_.library.upgrade(entry, at_stake, at_stake, false, budget);
        std::shared_ptr<LoadedEngine> loaded = context_.library.engine(entry);
        return loaded->id != 0 ? loaded : nullptr;
    }

    /// With no allocation for a board: this is a hundred times as fast as a search.
    void look_up(const Puzzle& first, const Engine& table) const {
        auto [symmetry, position] = NormalForm(first);
        std::vector<int> image(cells_);
        std::vector<int> tile_of(cells_ + 1, no_cell);
        for (int cell = 0; cell < std::ssize(image); ++cell)
            tile_of[goal_.labels()[cell]] = image[cell] = symmetry(goal_.shape(), cell);

        std::vector<Label> labels(cells_);
        constexpr std::size_t between_polls = 4096;
        for (std::size_t index = 0; index < count_; ++index) {
            if (index % between_polls == 0 && !goes_on()) return note_length(index, unproven_distance);
            boards_.read(index, labels);
            unsigned seen = 0;
            for (std::size_t cell = 0; cell < cells_; ++cell) {
                const int tile = static_cast<std::size_t>(labels[cell]) <= cells_ ? tile_of[labels[cell]] : no_cell;
                if (tile == no_cell) break;
                position.tiles[image[cell]] = tile;
                seen |= 1U << tile;
                if (labels[cell] == goal_.blank()) position.blank = image[cell];
            }
            // A bad board, or one that counts from 1 where the goal counts from 0.
            if (seen + 1 != 1U << cells_) position = NormalForm(puzzle(index)).position;
            const int length = is_solvable(position) ? table.lower_bound(position) : unsolvable_distance;
            note_length(index, length);
            if (length <= 0 || moves_.empty()) continue;
            for (const Move move : all_moves) {
                if (leads_nearer(position, symmetry(move), length, table)) note_move(index, move);
            }
        }
    }

    /// Leaves the position as it was.
    bool leads_nearer(Position& position, Move move, int length, const Engine& table) const {
        if (!position.apply(move)) return false;
        const bool nearer = table.lower_bound(position) < length ||
                            (options_.metric == Metric::multi && leads_nearer(position, move, length, table));
        position.apply(opposite(move));
        return nearer;
    }

    void search(std::size_t begin, std::size_t end) const {
        if (!goes_on()) return note_length(begin, unproven_distance);
        std::vector<Puzzle> puzzles;
        for (std::size_t index = begin; index < end; ++index) puzzles.push_back(puzzle(index));
        std::vector<int> lengths(puzzles.size(), unproven_distance);
        std::vector<Path> paths(puzzles.size());
        const auto keep = [&](std::size_t place, Solution solution) {
            if (!solution.solvable) lengths[place] = unsolvable_distance;
            if (!solution.optimal()) return;
            lengths[place] = solution.length;
            if (!moves_.empty()) paths[place] = std::move(solution.path);
        };
        solve_batch(puzzles, keep, limits_, options_, context_, nullptr);
        if (!moves_.empty()) {
            Limits unwatched = limits_;
            unwatched.on_progress = {};
            parallel_for(context_.pool.lease_threads().threads, puzzles.size(), [&](std::size_t place, int thread) {
                // Progress is reported one call at a time.
                const Limits& limits = thread == 0 ? limits_ : unwatched;
                if (lengths[place] > 0 && !find_moves(begin + place, puzzles[place], paths[place], limits))
                    lengths[place] = unproven_distance;
            });
        }
        for (std::size_t place = 0; place < lengths.size(); ++place) note_length(begin + place, lengths[place]);
    }

    /// Returns false, and notes none, if a limit comes first.
    bool find_moves(std::size_t index, const Puzzle& puzzle, const Path& shortest, const Limits& limits) const {
        Race race(puzzle, limits, options_, context_);
        ShortestPaths others = race.other_paths();
        const std::vector<Path> paths = others.by_first_move(race.position(), race.symmetry()(shortest));
        if (others.stopped()) return false;
        for (const Path& path : paths) note_move(index, race.symmetry().inverse()(path.front()));
        return true;
    }

    SolverContext& context_;
    const BoardArray& boards_;
    const Board& goal_;
    std::size_t cells_;
    std::size_t count_;
    std::span<std::uint8_t> moves_;
    std::span<std::int32_t> lengths_;
    const Limits& limits_;
    const SolveOptions options_;
};

void check_room(const BoardArray& boards, const Board& goal, std::size_t room, std::size_t each) {
    const std::size_t cells = goal.labels().size();
    if (boards.size() % cells != 0 || room != each * (boards.size() / cells)) {
        throw Error(std::to_string(boards.size()) + " labels are not those of " + std::to_string(room / each) +
                    " boards of " + std::to_string(cells) + " cells");
    }
}

}  // namespace

void distances(Solver& solver, const BoardArray& boards, const Board& goal, std::span<std::int32_t> lengths,
               const Limits& limits, Metric metric) {
    check_room(boards, goal, lengths.size(), 1);
    Labeller(solver, boards, goal, {}, lengths, limits, metric).run();
}

void best_moves(Solver& solver, const BoardArray& boards, const Board& goal, std::span<std::uint8_t> moves,
                std::span<std::int32_t> lengths, const Limits& limits, Metric metric) {
    check_room(boards, goal, moves.size(), all_moves.size());
    if (!lengths.empty()) check_room(boards, goal, lengths.size(), 1);
    Labeller(solver, boards, goal, moves, lengths, limits, metric).run();
}

}  // namespace taquin

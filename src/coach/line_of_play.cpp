#include "coach/line_of_play.hpp"

#include <algorithm>
#include <limits>
#include <map>

#include "coach/way_back.hpp"
#include "puzzle/random.hpp"
#include "solver/race.hpp"

namespace taquin {

namespace {

/// The labels of a board in play, with a hash of them that follows each step.
class HashedBoard {
public:
    explicit HashedBoard(const Board& start) : board_{start.shape(), start.labels(), start.blank_cell()} {}

    const std::vector<Label>& labels() const { return board_.tiles; }
    std::uint64_t hash() const { return hash_; }

    void apply(Move move) {
        const int to = board_.blank;
        board_.apply(move);
        hash_ += key(board_.tiles[to], to) - key(board_.tiles[to], board_.blank);
    }

private:
    static std::uint64_t key(Label tile, int cell) {
        return Random(static_cast<std::uint64_t>(tile + 1) << 32 | static_cast<std::uint64_t>(cell)).next();
    }

    Position board_;
    std::uint64_t hash_ = 0;
};

/// A search costs too much to run one from every board of a long game. So this goes backwards: the way from one board
/// serves the one before it, as does the best path wherever the player crossed it, and searches use what time there is.
class Survey {
public:
    Survey(const Puzzle& puzzle, std::span<const Move> moves, Metric metric, const Limits& limits,
           SolverContext& context)
        : puzzle_(puzzle), moves_(moves), metric_(metric), limits_(limits), context_(context), board_(puzzle.board()) {}

    LineOfPlay run() {
        follow_moves();
        const Limits of_start = share_of(limits_, is_worth_searching(0.25) ? 0.5 : 0.95);
        const SolveOptions options{.metric = metric_, .known_path = {moves_.begin(), moves_.end()}};
        Race race(puzzle_, of_start, options, context_);
        race.run(stations_.size() - 1);
        Solution best = race.solution();
        budget_.spend(best.nodes);
        mark_crossings(best.path);

        WayBack way(best.path, metric_);
        go_backwards(way, best.lower_bound);
        go_forwards();
        if (way.length() < best.length) best.path = way.path();
        best.length = stations_.front().length;
        best.lower_bound = stations_.front().bound;
        if (best.optimal()) best.stopped.reset();
        const bool proven = std::ranges::all_of(stations_, [](const Station& at) { return at.bound == at.length; });
        const Stop stop = budget_.stop().value_or(limits_.nodes ? Stop::nodes : Stop::time);
        return {std::move(stations_), std::move(best), proven ? std::nullopt : std::optional(stop)};
    }

private:
    /// What is left of the best path.
    struct Rest {
        std::size_t steps = 0;
        int length = std::numeric_limits<int>::max();
    };

    bool ends_move(std::span<const Move> path, std::size_t step) const {
        return metric_ == Metric::single || step + 1 == path.size() || path[step + 1] != path[step];
    }

    void follow_moves() {
        stations_.emplace_back();
        crossings_[board_.hash()];
        for (std::size_t step = 0; step < moves_.size(); ++step) {
            board_.apply(moves_[step]);
            if (!ends_move(moves_, step)) continue;
            stations_.push_back({.step = step + 1});
            crossings_[board_.hash()];
        }
    }

    void mark_crossings(const Path& best) {
        HashedBoard board(puzzle_.board());
        int left = length(best, metric_);
        for (std::size_t step = 0;; ++step) {
            if (const auto at = crossings_.find(board.hash()); at != crossings_.end())
                at->second = {best.size() - step, left};
            if (step == best.size()) return;
            board.apply(best[step]);
            left -= ends_move(best, step) ? 1 : 0;
        }
    }

    void go_backwards(WayBack& way, int start_bound) {
        const double spent_on_start = spent();
        const auto count = static_cast<int>(stations_.size());
        bool has_way = fits(puzzle_.board().rearranged(board_.labels()), puzzle_.goal());
        std::size_t step = moves_.size();
        for (int index = count - 1, bound = 0; index >= 0; --index, --bound, has_way = true) {
            Station& station = stations_[index];
            for (; step > station.step; --step) {
                way.prepend(moves_[step - 1]);
                board_.apply(opposite(moves_[step - 1]));
            }
            if (const Rest rest = crossings_[board_.hash()]; rest.length < (has_way ? way.length() : Rest{}.length)) {
                way.join_best(rest.steps);
                has_way = true;
            }
            bound = std::max({bound, start_bound - index, 0});
            // What one board leaves of its share goes to the next.
            const double share = 1 - (1 - spent_on_start) * std::max(index - 1, 0) / std::max(count - 1, 1) - spent();
            if (!has_way || (index > 0 && bound < way.length() && is_worth_searching(share)))
                bound = search(way, has_way, bound, std::max(share, 0.0), index);
            station = {step, way.length(), way.first_move(), bound};
        }
    }

    /// Any move can be taken back.
    void go_forwards() {
        for (std::size_t index = 1; index < stations_.size(); ++index) {
            const Station& before = stations_[index - 1];
            Station& station = stations_[index];
            station.bound = std::max(station.bound, before.bound - 1);
            if (station.length <= before.length + 1) continue;
            station.length = before.length + 1;
            station.next = {.move = opposite(moves_[before.step]),
                            .steps = static_cast<int>(station.step - before.step)};
        }
    }

    /// The part of the limits that is gone.
    double spent() const {
        const auto part = [](double used, double limit) { return used < limit ? used / limit : 1; };
        return std::max(
            limits_.time ? part(budget_.elapsed().count(), limits_.time->count()) : 0,
            limits_.nodes ? part(static_cast<double>(budget_.nodes()), static_cast<double>(*limits_.nodes)) : 0);
    }

    bool is_worth_searching(double share) {
        const Limits part = share_of(limits_, std::max(share, 0.0));
        // About what the narrowest beam needs to compete with a known path.
        const double least = 2e-6 * puzzle_.shape().cells() * puzzle_.shape().cells();
        return !budget_.exhausted() && (!part.time || part.time->count() >= least) &&
               (!part.nodes || static_cast<double>(*part.nodes) * nominal_seconds_per_node >= least);
    }

    /// From the board in hand. Improves the way, and returns the bound.
    int search(WayBack& way, bool has_way, int bound, double share, std::size_t boards_left) {
        const Puzzle puzzle(puzzle_.board().rearranged(board_.labels()), puzzle_.goal());
        const Limits part = share_of(limits_, share);
        const SolveOptions options{.metric = metric_};
        Race race(puzzle, part, options, context_);
        race.learn(has_way ? std::optional(race.symmetry()(way.path())) : std::nullopt, bound);
        race.run(boards_left);
        const Solution solution = race.solution();
        budget_.spend(solution.nodes);
        if (!has_way || solution.length < way.length()) way.become(solution.path);
        return solution.lower_bound;
    }

    const Puzzle& puzzle_;
    std::span<const Move> moves_;
    Metric metric_;
    const Limits& limits_;
    SolverContext& context_;
    Budget budget_{limits_};
    HashedBoard board_;
    std::vector<Station> stations_;
    /// By the hash of each station's board.
    std::map<std::uint64_t, Rest> crossings_;
};

}  // namespace

Limits share_of(Limits limits, double share) {
    if (limits.time) *limits.time *= share;
    if (limits.nodes && share < 1)
        limits.nodes = static_cast<std::uint64_t>(static_cast<double>(*limits.nodes) * share);
    return limits;
}

LineOfPlay measure_line(const Puzzle& puzzle, std::span<const Move> moves, Metric metric, const Limits& limits,
                        SolverContext& context) {
    return Survey(puzzle, moves, metric, limits, context).run();
}

}  // namespace taquin

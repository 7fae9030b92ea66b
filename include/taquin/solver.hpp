#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "taquin/effort.hpp"
#include "taquin/limits.hpp"
#include "taquin/puzzle.hpp"

namespace taquin {

/// The most rows or columns that `solve` and `hint` take.
inline constexpr int max_solve_side = 256;

/// The most for `SolveOptions::trace` and `SolveOptions::weight`.
inline constexpr std::size_t max_trace_steps = 10'000;
inline constexpr int max_weight = 100;

enum class Method {
    automatic,
    bfs_chain,
    bfs_linear,
    bfs_double,
    bfs_rank,
    astar,
    idastar,
    bfs_bidirectional,
    /// These two need not find a shortest path.
    greedy,
    weighted_astar,
};
enum class Heuristic { manhattan, conflicts, tables, misplaced, walking };
/// Where proofs run. docs/gpu.md says what `automatic` takes.
enum class Device { automatic, cpu, gpu };

// The names used by flags and JSON. Parsing ignores letter case, and its Error lists the valid names.
std::string_view name(Method method);
std::string_view name(Heuristic heuristic);
std::string_view name(Device device);
Method parse_method(std::string_view text);
Heuristic parse_heuristic(std::string_view text);
Device parse_device(std::string_view text);

/// A heuristic of the caller's own: from a board's labels, row by row, the moves that it thinks are left. That is
/// rounded up, and taken as 0 on the goal and as at least 1 elsewhere. More than `max_estimate`, or NaN, is an Error.
using OwnHeuristic = std::function<double(std::span<const Label> board)>;
inline constexpr int max_estimate = 10'000;

struct SolveOptions {
    Metric metric = Metric::single;
    Method method = Method::automatic;
    /// For the methods that take one, `conflicts` if not given. Under `automatic`, the proof uses this bound alone.
    std::optional<Heuristic> heuristic;
    /// For `Heuristic::tables`: disjoint groups of tiles. Empty for a default.
    std::vector<std::vector<Label>> partition;
    /// Of all shortest paths, give the first in this order of the blank's moves.
    std::optional<std::array<Move, 4>> prefer;
    /// If not zero, list up to this many shortest paths in `Solution::all`.
    std::size_t max_solutions = 0;
    /// A path to the goal that the answer is never longer than. Ignored if it does not reach the goal, and by
    /// `greedy` and `weighted_astar`, whose own path is the point.
    Path known_path;
    /// A file that records the progress of long proofs, and from which they resume. No other process can use it
    /// until the solver is destroyed.
    std::filesystem::path checkpoint;

    // For the textbook methods.
    /// Of the heuristic in `weighted_astar`, to two decimals; 2 if not given. Its path is at most so many times the
    /// shortest.
    std::optional<double> weight;
    /// If not zero, the hash table has so many slots and never grows. One that fills up is an Error.
    std::uint64_t slots = 0;
    /// How many first steps `Solution::trace` is to list.
    std::size_t trace = 0;
    /// Searches an unsolvable board too, until no board is left to try.
    bool exhaust = false;
    /// In place of `heuristic`. It may overestimate, so it proves nothing, and `known_path` is ignored. A batch calls
    /// it from several threads. What it throws is passed on.
    OwnHeuristic own_heuristic;
};

/// Throws Error if the options contradict each other, whatever the puzzle.
void check_options(const SolveOptions& options);

struct Solution {
    /// If false, the other fields mean nothing. Only under `exhaust` was there a search, with its `method` and counts.
    bool solvable = false;
    Path path;
    /// Of `path`, in the metric asked for.
    int length = 0;
    /// Proven: no path is shorter.
    int lower_bound = 0;
    /// For `max_solutions`, once the length is proven; in the order of `prefer`.
    std::vector<Path> all;
    /// Whether the answer's list, `all` or a hint's `best`, may not be whole. If a limit is the cause, `stopped` says
    /// so.
    bool truncated = false;

    /// The method asked for or, under `automatic`, the one that it chose.
    std::string_view method;
    /// The bound that the search began with. Zero if it was stopped before it had the tables for `Heuristic::tables`.
    int root_bound = 0;
    std::uint64_t nodes = 0;  ///< Generated, the search for `all`, `prefer` or `best` included.
    std::uint64_t expanded = 0;
    std::optional<std::uint64_t> probes;  ///< Of a method's hash table, or the look-ups of a GPU.
    Seconds time{};

    /// Set if a limit ended the proof, a named method, or the search for `all`, `prefer` or a hint's `best`.
    std::optional<Stop> stopped;
    /// For the methods that take one, or if one was asked for.
    std::optional<Heuristic> heuristic;
    /// Which did the last iteration: `cpu` or `gpu`.
    Device device = Device::cpu;
    /// Of the textbook methods but IDA*.
    std::optional<Storage> storage;
    std::vector<SearchStep> trace;

    bool optimal() const { return solvable && length == lower_bound; }
};

struct NextMove {
    /// The tile to push: of a run, the farthest from the blank.
    Label tile = 0;
    Move move = Move::up;
    /// More than one only in the multi-tile metric.
    int steps = 1;
};

struct Hint {
    Solution solution;
    /// Every first move of a shortest path. If the solution is `truncated`, only those of the best paths found.
    std::vector<NextMove> best;
};

/// What a solver may use. Zero means the default.
struct Resources {
    /// By default, the cores that the process may use. Fewer run if its address space is too small for them.
    int threads = 0;
    /// Bytes for tables and search together. By default a quarter of the machine or container, and at most 4 GiB.
    /// It stays below a container's hard limit.
    std::uint64_t memory = 0;
    /// By default $TAQUIN_CACHE, else "taquin" in the user's cache folder. An empty path keeps tables in memory only.
    /// $TAQUIN_CACHE_LIMIT sets its cap.
    std::optional<std::filesystem::path> cache;
    Device device = Device::automatic;
    /// Told, in a sentence, when a GPU fails and the processor carries on. It must not throw.
    std::function<void(std::string_view)> on_notice;
};

/// What these resources come to on this machine, with no default left. Throws Error for a bad count of threads.
Resources granted(Resources resources);

/// "512M", "1.5GiB", or a number of bytes. Throws Error.
std::uint64_t parse_bytes(std::string_view text);

struct TableInfo {
    std::filesystem::path path;
    std::uint64_t bytes = 0;
    /// What is wrong with it; empty if nothing is, or if it was not checked.
    std::string damage;
};

/// Which tables of the cache a call means. What is not given matches all.
struct TableFilter {
    std::optional<Shape> shape;
    /// Takes the place of `shape`, and also fixes the blank's cell.
    std::optional<Board> goal;
    std::optional<Metric> metric;
};

/// Finds paths, and keeps the tables that it loads or builds on the way. Several threads may call it, and then
/// share its memory and its threads.
///
///     taquin::Solver solver;
///     const taquin::Puzzle puzzle{taquin::parse_board("8 6 7/2 5 4/3 0 1")};
///     const taquin::Solution solution = solver.solve(puzzle, {.time = 2s});
///
/// A solvable puzzle always gets a path, whatever the limits. Every path is replayed before it is returned.
class Solver {
public:
    /// Throws Error, with the reason, if `Device::gpu` is asked for and there is none.
    explicit Solver(const Resources& resources = {});
    /// For a build without files or threads, which passes in what it has (src/solver/context.hpp).
    explicit Solver(struct Host host);
    Solver(Solver&&) noexcept;
    Solver& operator=(Solver&&) noexcept;
    ~Solver();

    /// Throws Error if the board is too large for the method, or the options contradict each other.
    Solution solve(const Puzzle& puzzle, const Limits& limits = {}, const SolveOptions& options = {});

    /// Shares the threads among the puzzles, and calls `deliver(index, solution)` in input order, one call at a time,
    /// from any of them. An Error for one puzzle is thrown after all before it were delivered. After an interrupt,
    /// puzzles not yet begun are left out, except the first.
    void solve_batch(std::span<const Puzzle> puzzles, const std::function<void(std::size_t, Solution)>& deliver,
                     const Limits& limits = {}, const SolveOptions& options = {});

    /// Remembers its recent paths, so following its hints always reaches the goal. Of `options` it uses `metric`
    /// and `known_path`.
    Hint hint(const Puzzle& puzzle, const Limits& limits = {}, const SolveOptions& options = {});

    /// Makes sure that the cache holds the best tables for this goal that fit the memory. Lists them.
    std::vector<TableInfo> build_tables(const Board& goal, Metric metric = Metric::single, const Limits& limits = {});
    /// Holds those best tables in memory from now on, and builds them if it must. Processes that are forked later
    /// share them.
    void load_tables(const Board& goal, Metric metric = Metric::single, const Limits& limits = {});
    std::vector<TableInfo> list_tables(const TableFilter& filter = {}) const;
    /// Checks each table's checksum and, if `deep`, its invariants.
    std::vector<TableInfo> verify_tables(const TableFilter& filter = {}, bool deep = false) const;
    /// Lists what it removed.
    std::vector<TableInfo> remove_tables(const TableFilter& filter = {});

private:
    friend struct SolverContext& context_of(const Solver& solver);

    class State;
    std::unique_ptr<State> state_;
};

}  // namespace taquin

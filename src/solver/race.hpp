#pragma once

#include <optional>

#include "paths/anytime_search.hpp"
#include "paths/known_path.hpp"
#include "proof/checkpoint.hpp"
#include "proof/driver.hpp"
#include "proof/shortest_paths.hpp"
#include "puzzle/symmetry.hpp"
#include "solver/context.hpp"

namespace taquin {

/// The work on one solvable puzzle, in normal form: shorter paths and higher bounds until they meet or a limit ends it.
/// The policy says whose turn it is. Under `exhaust`, a textbook method may also be given an unsolvable one.
class Race {
public:
    /// All arguments must outlive it. Throws Error if the options do not suit the puzzle.
    Race(const Puzzle& puzzle, const Limits& limits, const SolveOptions& options, SolverContext& context);

    const Position& position() const { return form_.position; }
    const Symmetry& symmetry() const { return form_.symmetry; }

    /// Takes a path, if it solves the position and is shorter than the best, and a proven bound.
    void learn(std::optional<Path> path, int bound);
    /// Resumes from the checkpoint, and keeps it up to date.
    void follow(Checkpoint& checkpoint);

    enum class Quick { done, needs_threads, needs_tables };
    /// A short try on one thread with the tables at hand. Unless it is done, the clock stops until `finish`.
    Quick try_quickly(std::size_t later_boards);
    /// Works on all idle threads, and gets better tables when they pay.
    void finish(std::size_t later_boards);
    /// The two in turn, for a caller with one puzzle at a time.
    void run(std::size_t later_boards = 0);
    /// Before the work on a board too large to solve optimally by default: a time limit in place of its own.
    void limit_time(Seconds time) { budget_.set_time_limit(time); }

    /// After the work: searches beside the one that proved the length.
    ShortestPaths other_paths();
    /// Once, after the work: in the caller's orientation, and replayed.
    Solution solution();
    /// Replays a path, and throws Error unless it solves the position in as many moves as the best.
    void check(const Path& path) const;
    /// Brings the counts up to date, and names the limit if one has stopped `others`.
    void account_for(const ShortestPaths& others, Solution& solution) const;

private:
    bool settled() const { return path_ && length_ <= proof_.bound; }
    bool is_small() const { return puzzle_.shape().cells() <= max_exact_cells; }
    double effort() const;
    Standing standing() const;
    void offer(Path path);
    void ensure_path();
    void record();

    // The paths' side.
    void start_from(const Path& known);
    bool is_turn_of_known() const;
    void shorten_known();
    void hold_reserve();
    void spend_reserve();
    void shorten(int threads);
    void prepare_rounds();
    void run_round(Path& best, int threads, Budget& budget);

    // The bounds' side.
    std::shared_ptr<LoadedEngine> loaded() const;
    double core_seconds(double nodes) const;
    double at_stake(double next_nodes = 0) const;
    bool wants_card() const;
    bool upgrade_tables(Turn turn, double next_nodes = 0);
    void take_crossing_bound();
    void take_root_bound();
    std::shared_ptr<const Engine> choose_engine(Turn turn, double nodes) const;
    void aim_proof();
    void prove_next_bound(Turn turn);
    void prove(const Engine& engine, int until, const ProofContext& with);
    void prove_on_card(const Engine& engine, const ProofContext& with);
    Iteration search_beside(const Position& from, int bound);
    void run_textbook();

    const Puzzle& puzzle_;
    const Limits& limits_;
    const SolveOptions& options_;
    SolverContext& context_;
    Budget budget_;
    NormalForm form_;
    TableLibrary::Entry& tables_;
    std::size_t later_boards_ = 0;
    bool is_in_batch_ = true;
    /// False until `finish`.
    bool has_all_threads_ = false;
    Checkpoint* checkpoint_ = nullptr;
    /// The tables that the checkpoint's estimate of the next iteration belongs to.
    EngineId resumed_tables_ = 0;

    std::optional<Path> path_;
    int length_ = 0;
    /// The caller's, while it can be shortened. It may be longer than the first path, which then is still made.
    std::optional<KnownPath> known_;
    bool lacks_first_path_ = false;
    std::optional<AnytimeSearch> anytime_;
    /// The nodes that each of the two has had.
    std::uint64_t known_nodes_ = 0;
    std::uint64_t anytime_nodes_ = 0;
    bool can_shorten_ = !is_small();
    /// Whether a part of the limits is held back from the proof.
    bool has_reserve_ = false;

    Proof proof_;
    /// If the caller named a heuristic, its engine.
    std::shared_ptr<LoadedEngine> named_engine_;
    /// Of the engine that was used last.
    Engine::Traits traits_;
    /// After so many nodes, a search of `other_paths` asks for better tables.
    std::uint64_t patience_ = 100'000;

    std::optional<TextbookOptions> textbook_options_;
    std::optional<std::uint64_t> probes_;
    std::optional<Storage> storage_;
    std::vector<SearchStep> trace_;
    /// What ended a named method.
    std::optional<Stop> method_stop_;

    /// The effort on each side.
    double shortening_ = 0;
    double proving_ = 0;
};

}  // namespace taquin

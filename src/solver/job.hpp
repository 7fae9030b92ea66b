#pragma once

#include <optional>

#include "anytime/anytime_search.hpp"
#include "puzzle/symmetry.hpp"
#include "solver/checkpoint.hpp"
#include "solver/shortest_paths.hpp"
#include "solver/workshop.hpp"

namespace taquin {

/// Up to here a board is solved optimally by default.
inline constexpr int max_exact_cells = 16;

/// The work on one solvable puzzle, in normal form: shorter paths and higher bounds until they meet or a limit ends it.
class Job {
public:
    /// All arguments must outlive it. Throws Error if the options do not suit the puzzle.
    Job(const Puzzle& puzzle, const Limits& limits, const SolveOptions& options, Workshop& workshop);

    const Position& position() const { return form_.position; }
    const Symmetry& symmetry() const { return form_.symmetry; }

    /// Takes a path, if it solves the position and is shorter than the best, and a proven bound.
    void learn(std::optional<Path> path, int bound);
    /// Resumes from the checkpoint, and keeps it up to date.
    void follow(Checkpoint& checkpoint);

    /// A short try on one thread with the tables at hand. If it returns false, the clock stops until `finish`.
    bool try_quickly(std::size_t later_boards);
    /// Works on all threads, and gets better tables when they pay.
    void finish(std::size_t later_boards);

    /// After the work: searches beside the one that proved the length.
    ShortestPaths other_paths();
    /// Once, after the work: in the caller's orientation, and replayed.
    Solution solution();
    /// Brings the counts up to date, and names the limit if one has stopped `others`.
    void account_for(const ShortestPaths& others, Solution& solution) const;

private:
    bool settled() const { return path_ && length_ <= proof_.bound; }
    bool is_small() const { return puzzle_.shape().cells() <= max_exact_cells; }
    void hold_reserve();
    void spend_reserve();
    std::uint64_t quick_nodes() const;
    void offer(Path path);
    void ensure_path();
    void deepen(int until, std::uint64_t max_nodes, bool alone);
    Iteration search_beside(const Position& from, int bound);
    void prove_next_bound(const Demand& demand, bool may_run_on);
    void shorten(int threads);
    bool favours_proof() const;
    double effort() const;
    void run_textbook();
    void record();

    const Puzzle& puzzle_;
    const Limits& limits_;
    const SolveOptions& options_;
    Workshop& workshop_;
    Budget budget_;
    NormalForm form_;
    TableLibrary::Shelf& shelf_;

    std::optional<Path> path_;
    int length_ = 0;
    Proof proof_;
    std::string_view method_;
    std::optional<TextbookOptions> textbook_options_;
    std::optional<std::uint64_t> probes_;
    std::optional<AnytimeSearch> anytime_;
    bool can_shorten_ = !is_small();
    /// Whether a part of the limits is held back from the proof.
    bool has_reserve_ = false;
    /// What ended a named method.
    std::optional<Stop> method_stop_;
    /// The effort on each side.
    double shortening_ = 0;
    double proving_ = 0;
    /// One until `finish`.
    int threads_ = 1;
    /// After so many nodes, a search of `other_paths` asks for better tables.
    std::uint64_t patience_ = 100'000;
    Checkpoint* checkpoint_ = nullptr;
    std::size_t record_ = 0;
};

}  // namespace taquin

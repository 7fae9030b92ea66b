#pragma once

#include <string>

#include "arguments.hpp"
#include "console.hpp"

namespace taquin::cli {

/// Writes the answers of solve: as JSON, as bare lines or for people.
class SolutionWriter {
public:
    SolutionWriter(const Arguments& arguments, Console& console) : arguments_(arguments), console_(console) {}

    /// Without --stages, it has none.
    void write(const Puzzle& puzzle, const StagedSolution& staged, const std::optional<std::string>& id);

private:
    void write_json(const Puzzle& puzzle, const StagedSolution& staged, const std::optional<std::string>& id);
    void write_bare(const Puzzle& puzzle, const Solution& solution);
    void write_prose(const Puzzle& puzzle, const StagedSolution& staged);
    void write_stages(const Puzzle& puzzle, const StagedSolution& staged);
    void write_moves(const Board& start, std::span<const Move> path);
    void write_all(const Puzzle& puzzle, const Solution& solution);
    void write_steps(const Puzzle& puzzle, const Solution& solution);
    std::string truncation_text(const Solution& solution) const;
    /// Hands `out_` to the console. Steps do so as they go, for together they may not fit in memory.
    void pass_on();

    bool lists_all() const { return arguments_.all || arguments_.search.max_solutions != 0; }

    const Arguments& arguments_;
    Console& console_;
    std::string out_;
    bool first_ = true;
};

}  // namespace taquin::cli

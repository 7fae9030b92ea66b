#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "taquin/json.hpp"
#include "taquin/request.hpp"
#include "taquin/solver.hpp"

namespace taquin {

/// Both start on the side away from the blank's home.
enum class StagePlan {
    rows,    ///< Each row but the last two, then those together.
    fringe,  ///< A row, then a column, in turn, until 3x3 or less is left.
};

std::string_view name(StagePlan plan);
StagePlan parse_stage_plan(std::string_view text);

/// A part of a solution that places some tiles, and moves none that an earlier stage has placed.
struct Stage {
    /// As "Row 1" or "Rows 3 and 4".
    std::string name;
    /// In the goal's reading order.
    std::vector<Label> tiles;
    /// Its place in the solution's path.
    std::size_t first_step = 0;
    std::size_t steps = 0;
    /// In the metric asked for. A run that goes on into the next stage counts in both.
    int length = 0;
    /// Proven: from the board before it, nothing shorter places its tiles so.
    bool optimal = false;
};

struct StagedSolution {
    /// Its `lower_bound` and `optimal()` compare it with all paths, staged or not. `stopped` names the limit that left
    /// a stage without its proof.
    Solution solution;
    std::vector<Stage> stages;

    std::span<const Move> path_of(const Stage& stage) const {
        return std::span(solution.path).subspan(stage.first_step, stage.steps);
    }
};

/// A solution that a person can follow. The stages share the limits, and `Limits::optimal` asks for a proof of each.
/// Throws Error for a goal with free cells.
StagedSolution solve_in_stages(Solver& solver, const Puzzle& puzzle, StagePlan plan, const Limits& limits = {},
                               Metric metric = Metric::single);

/// The text of each stage's moves.
std::vector<std::string> format_stages(const Puzzle& puzzle, const StagedSolution& staged, const MoveOptions& options);

/// Adds the field `stages` to the JSON of a solution. `pass_on` is called after each, and may take the text so far.
void add_stages(JsonLine& json, const Puzzle& puzzle, const StagedSolution& staged, const MoveOptions& options,
                const std::function<void()>& pass_on = {});

}  // namespace taquin

#pragma once

#include <optional>
#include <vector>

#include "paths/region.hpp"
#include "platform/budget.hpp"
#include "taquin/solver.hpp"

namespace taquin {

/// Up to here a line can be proven shortest in about a second.
inline constexpr int provable_stage_cells = 25;

/// The part of a board that is left to solve, as a board of its own.
struct Remainder {
    /// Numbered, and solvable.
    Position position;
    /// By cell, the label that belongs there. Those of tiles may repeat.
    std::vector<Label> goal;

    /// Numbers the tiles, if any numbering can be solved.
    static std::optional<Remainder> of(const Puzzle& puzzle);

    Puzzle puzzle() const;
    /// What is left in `region` after a path that fills all other cells. Nothing if that cannot be solved, as when the
    /// path has placed the wrong one of two alike tiles. Throws Error if it does not fill them.
    std::optional<Remainder> after(const Path& path, Region region) const;
};

struct StageResult {
    Path path;
    bool optimal = false;
    /// Empty after the last stage.
    Remainder left;
    /// What ended its proof.
    std::optional<Stop> stopped;
    std::uint64_t nodes = 0;
};

/// Fills an outer line in few moves, and leaves `rest` solvable. The limits have no default.
StageResult fill_line(Solver& solver, const Remainder& start, const Line& line, Region rest, const Limits& limits,
                      Metric metric);

}  // namespace taquin

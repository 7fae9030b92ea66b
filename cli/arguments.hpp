#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "taquin/distance.hpp"
#include "taquin/picture.hpp"
#include "taquin/request.hpp"
#include "taquin/stages.hpp"

namespace taquin::cli {

enum class Print { length, moves, scramble };

/// Up to here a board is solved optimally by default, as `Limits` says.
inline constexpr int max_optimal_cells = 16;

/// What the command line said. Each command takes only some of these.
struct Arguments : MoveOptions {
    /// The words that are no flags.
    std::vector<std::string> operands;

    std::optional<Shape> shape;
    /// These two as written, for `read_options`.
    std::optional<std::string> blank;
    std::optional<std::string> goal;
    Pairs pairs = Pairs::none;
    std::optional<std::string> scramble;
    /// The file of the whole picture.
    std::optional<std::string> picture;
    std::optional<Box> crop;

    bool json = false;
    bool csv = false;
    std::optional<Print> print;
    bool steps = false;
    std::optional<StagePlan> stages;
    std::optional<std::string> draw;

    Limits limits;
    Resources resources;
    /// Without the metric, and with `prefer` still in the chosen notation.
    SolveOptions search;
    bool all = false;

    GenerateOptions generate;
    std::uint64_t count = 1;
    std::optional<std::uint64_t> seed;
    std::optional<Distance> distance;
    bool rising = false;
    std::optional<int> max_distance;

    std::optional<std::string> moves;
    std::optional<std::string> moves_file;
    std::vector<std::string> methods;
    std::string board;
    bool marks = false;
    bool explain = false;
    bool fix = false;
    bool deep = false;

    /// For the moves that an entry carries. Their notation is a fact about them; the metric is the caller's choice.
    MoveOptions of_moves_in(const Entry& entry) const {
        return {over(entry.metric).metric, entry.notation ? entry.notation : notation};
    }

    /// From the flag, else the entry. Empty if there is none.
    Path known_path(const Entry& entry, const Board& start) const {
        return moves ? solve_options(start, moves).known_path
                     : of_moves_in(entry).solve_options(start, entry.moves).known_path;
    }
};

}  // namespace taquin::cli

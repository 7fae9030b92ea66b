#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "taquin/reader.hpp"
#include "taquin/solver.hpp"

// What a user's options mean, once for every front end. Each function throws Error for a value that makes no sense.

namespace taquin {

/// An option as the user wrote it, or nothing.
using OptionText = std::optional<std::string_view>;

/// The size of a goal that is given none.
inline constexpr Shape default_shape{4, 4};

/// The goal of a call that reads no board. Without a size or a board in the options, it has the shape `fallback`.
Board goal_of(const ReadOptions& options, std::optional<Shape> fallback = default_shape);

/// How to read one board.
struct BoardOptions {
    OptionText size;
    OptionText blank;
    /// A name or a board, for text that carries no goal. A flat one has the shape of its board.
    OptionText goal;

    Entry read(std::string_view text, bool takes_lone_goal = false) const;
    /// For a call that reads no board.
    Board read_goal() const;
};

struct Replay {
    Verdict verdict;
    /// Of the moves that could be made.
    int length = 0;
    /// Whether those are all.
    bool legal = false;
    /// Their steps.
    Path path;
};

/// How moves are counted, read and written.
struct MoveOptions {
    std::optional<Metric> metric;
    std::optional<Notation> notation;
    /// Writes a run of letters as "R2".
    bool compact = false;

    static MoveOptions named(OptionText metric, OptionText notation = {}, bool compact = false);

    Metric chosen_metric() const { return metric.value_or(Metric::single); }
    Notation chosen_notation() const { return notation.value_or(Notation::blank); }
    /// For an input that may state its own metric, over which the option wins.
    MoveOptions over(std::optional<Metric> own) const { return {metric ? metric : own, notation, compact}; }

    std::string format(const Board& start, std::span<const Move> path) const;
    /// One letter or, under `number`, the tile.
    std::string format_next(const Board& start, const NextMove& next) const;
    /// Makes the moves of the text, as far as they can be made.
    Replay replay(const Puzzle& puzzle, std::string_view moves) const;
    SolveOptions solve_options(const Board& start, OptionText known_moves = {}) const;
};

}  // namespace taquin

#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "taquin/json.hpp"
#include "taquin/request.hpp"

namespace taquin {

inline constexpr std::size_t max_review_steps = 1'000'000;

/// A move after which the best length known does not fall.
struct Mistake {
    /// Its place among the moves, from 0.
    int move = 0;
    NextMove played;
    /// The first move of the best path known. Nothing if the board was at its goal.
    std::optional<NextMove> better;
    /// How much longer it makes the whole: 2 as a rule, and 1 where lengths have no fixed parity.
    int lost = 0;
    /// Whether no shortest path starts with it. If not, more search might clear it.
    bool proven = false;
};

/// The moves up to the one after which a row stays right.
struct Split {
    /// From 0.
    int row = 0;
    /// The moves made by then, those since the split before, and what the mistakes among those lost.
    int end = 0;
    int length = 0;
    int lost = 0;
};

/// The moves and the best path known, as one metric counts them.
struct Score {
    int length = 0;
    int best = 0;
    bool optimal = false;
};

/// Moves, judged against the best. They are counted in the metric asked for, so in the multi-tile one a run is a move.
struct Review {
    /// For the start, and never longer than moves that solve it. If that is unsolvable, the rest is empty.
    Solution best;
    /// If the moves solve the puzzle, how many more they are than `best`.
    std::optional<int> excess;
    /// The best length known from the start, and after each move.
    std::vector<int> remaining;
    /// Whether all of those are shortest. If not, `stopped` names the limit.
    bool proven = false;
    std::optional<Stop> stopped;
    std::vector<Mistake> mistakes;
    /// Of the rows that are right at the end, in the order in which they were finished.
    std::vector<Split> splits;
    /// By `Metric`. The one that was not asked for gets a brief search.
    std::array<Score, 2> scores;
};

/// The moves need not reach the goal. The limits are for the whole review.
/// Throws Error if a step leaves the board, or there are more than `max_review_steps`.
Review review(Solver& solver, const Puzzle& puzzle, std::span<const Move> moves, const Limits& limits = {},
              Metric metric = Metric::single);

/// A move of a mistake as a hint writes it: one letter or, under `number`, the tile.
std::string format_push(const NextMove& push, Notation notation);

/// What a review has beside the fields of `add_replay`.
void add_review(JsonLine& json, const Puzzle& puzzle, const Review& review, const MoveOptions& options);

}  // namespace taquin

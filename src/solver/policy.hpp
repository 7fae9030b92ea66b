#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "taquin/board.hpp"
#include "taquin/limits.hpp"
#include "taquin/moves.hpp"

// What the solver spends its effort on. These are pure functions of the board's size, the limits and the work done so
// far, which they take in seconds.

namespace taquin {

/// Up to here a board is solved optimally by default.
inline constexpr int max_exact_cells = 16;
/// Turns a limit on nodes into one on time, whatever generates them.
inline constexpr double nominal_seconds_per_node = 4e-8;

/// The time for the search on a board too large to solve optimally by default, if it has a limit. The rest is for the
/// path, which is replayed and written so many times.
std::optional<Seconds> time_to_work(Shape shape, const Limits& limits, int passes = 1);

/// How the race between paths and bounds stands.
struct Standing {
    int cells = 0;
    Metric metric = Metric::single;
    bool has_limit = false;
    bool has_many_free_cells = false;
    bool can_shorten = true;
    /// Once there is a path, the iterations from the bound up to its length.
    std::optional<int> gap;
    /// The effort on each side so far.
    double shortening = 0;
    double proving = 0;
    /// What the next iteration should take one walker, and how many share it.
    double next_iteration = 0;
    int walkers = 1;
    /// The time left, if the shortening would spend it all on one round.
    double last_round = 0;
};

enum class Turn {
    shorten,
    /// An iteration that is broken off if it far outgrows its estimate, and little time for tables.
    prove_briefly,
    prove,
};

/// Only if the proof is out of reach, and would not be favoured before the time ends.
bool allows_last_round(const Standing& standing);

/// Whether to skip the last iteration but one, which is an eighth of a proof. The last rules out its length too.
bool should_leap(const Standing& standing);

Turn next_turn(const Standing& standing);

/// The part of a limit that a small board's proof leaves for shortening.
double reserve_of(double limit);
/// What a board of a batch may spend on one thread before it waits for all.
std::uint64_t quick_nodes(int cells, bool has_tables, double limit);

/// The search on one family's present tables, in seconds of one core.
struct Workload {
    double spent = 0;
    std::uint64_t boards_done = 0;
    /// Boards of the batch that follow this one.
    std::size_t later_boards = 0;
    double next_iteration = 0;
};

/// What the search has cost and will cost, if later boards are like those so far. Better tables or a card pay once
/// they cost no more than that: so nobody waits much longer for them than for the search without.
double seconds_at_stake(const Workload& work);
/// The most that those may cost, in seconds of one core, on a turn with so much time left.
double allowance(double at_stake, Turn turn, std::optional<double> time_left, int threads);

}  // namespace taquin

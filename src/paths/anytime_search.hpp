#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "platform/budget.hpp"
#include "puzzle/position.hpp"

namespace taquin {

/// A path that needs no budget: the quickest to make of those that leave `memory` some room to shorten them.
Path first_path(const Position& position, std::uint64_t memory);

/// The most that it takes on any board of this shape.
std::uint64_t first_path_bytes(Shape shape);

/// Finds ever shorter paths for one position, in rounds of beam searches that double in width.
///
/// A search that is cut short counts for nothing, so the last round is fitted to a time limit. No round depends on a
/// node limit: a larger one never gives a longer path.
///
/// A pattern is solved by way of a numbering of its tiles, and its path ends where it first fits.
class AnytimeSearch {
public:
    /// `memory` is in bytes, and also covers the best path.
    AnytimeSearch(const Position& position, Metric metric, std::uint64_t memory);

    /// Whether one round in all of this time would do more than doubling.
    bool wants_last_round(Seconds time_left) const;
    /// Makes the next round take the time that its budget has left.
    void fit_round(Seconds time_left);

    /// What the next round takes on so many threads.
    std::uint64_t round_bytes(int threads) const;

    /// Replaces `best`, which solves the position, if it finds a shorter path.
    ///
    /// Does the next round of work, each about twice the last, or as much of it as the budget allows; a round that is
    /// cut short starts again with the next call. Returns false when no further round can help.
    bool improve(Path& best, int threads, Budget& budget);

private:
    /// With `single_tiles`, a multi-tile search starts from a path that is short in single tiles.
    enum class Method { net, descent, lines, wanted_lines, single_tiles };

    /// How many searches of this width can run side by side. 0 if not even one fits the memory.
    int lanes(int width, const Path& best) const;
    int most_lanes(int width, int threads) const;
    std::uint64_t lane_bytes(int width) const;
    bool is_for_net(int width) const;
    int next_width() const;
    std::vector<Method> methods() const;
    /// Returns the length of its own best path.
    int run(Method method, Path& best, Budget& budget);
    std::optional<Path> search(Method method, int variant, Budget& budget) const;

    /// Empty unless it is one.
    Position pattern_;
    /// Numbered, and only the part of the board that needs work.
    Position position_;
    Metric metric_;
    int threads_ = 1;
    std::uint64_t memory_;
    int manhattan_;
    bool fills_wanted_;
    /// Whether a descent by the local net has beaten them.
    bool lines_lost_ = false;

    int best_length_ = 0;
    int width_;
    bool is_paced_ = false;
    int round_ = 0;
    // Of the round before.
    int last_width_ = 0;
    Seconds last_time_{};
    /// Of those that cannot be any wider.
    int last_rounds_ = 0;
};

}  // namespace taquin

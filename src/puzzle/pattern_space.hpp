#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "puzzle/position.hpp"
#include "puzzle/random.hpp"
#include "taquin/board.hpp"

namespace taquin {

/// The boards that can reach a goal with look-alike tiles or free cells. They have the tiles of `solved_board(goal)`.
///
/// Its positions hold labels in place of names. In a *plain* one, the tiles that the goal does not name are all
/// `any_label`, since their order makes no difference to the distance.
class PatternSpace {
public:
    /// Throws Error if the blank is to stay at home, but the goal gives it none.
    explicit PatternSpace(Board goal, bool blank_home = false);

    const Board& goal() const { return goal_; }
    /// The cells on which the blank may end.
    const std::vector<int>& homes() const { return homes_; }
    /// The plain position that fits the goal and has the blank on that one of them.
    Position solved(int home) const;

    /// The tiles that a plain position leaves open come in order or, given `random`, in any.
    Board to_board(Position position, Random* random = nullptr) const;

    /// How many boards can reach the goal but do not fit it, or the largest value of the type if there are more.
    std::uint64_t population() const;
    /// Uniform among those, of which there must be one. It is not plain.
    Position draw(Random& random) const;

private:
    std::vector<int> runs_of_homes() const;
    bool parity_decides() const;
    Position draw_on_line(Random& random) const;

    Board goal_;
    bool blank_home_;
    std::vector<int> homes_;
    std::vector<Label> unnamed_;
};

/// Breadth-first search from a goal over its plain positions, which keeps the last two layers as lists.
class PatternLayers {
public:
    enum class Step { advanced, ended, too_large, stopped };

    PatternLayers(const PatternSpace& space, Metric metric) : space_(space), metric_(metric) {}

    /// Goes on to the next layer, which at first is that of the goal, if it takes no more than `most` positions in all.
    /// It asks `may_go_on` now and then.
    Step advance(std::size_t most, const std::function<bool()>& may_go_on);
    /// Sorted by their labels.
    const std::vector<Position>& layer() const { return last_; }

private:
    const PatternSpace& space_;
    Metric metric_;
    std::vector<Position> before_;
    std::vector<Position> last_;
};

}  // namespace taquin

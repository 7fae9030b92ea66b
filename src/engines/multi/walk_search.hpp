#pragma once

#include <array>
#include <optional>
#include <vector>

#include "engines/multi/expander.hpp"
#include "proof/engine.hpp"

namespace taquin::multi {

/// Looks for a walk from one position to the goal's row family: a depth-first search whose every step takes a layer of
/// many nodes. A trail's digits are the lines of the walk's families.
class WalkSearch {
public:
    /// Its trails lie in `trails`.
    WalkSearch(const Guide& guide, Position position, Packet trails);

    const Position& position() const { return position_; }
    /// No walk has fewer.
    int least_turns() const;

    /// Searches the walks of at most `turns` turns. They start in the family of `axis_with(turns)`, and not by the turn
    /// that leaves the blank where it is. The result has no path: see `walk`.
    Iteration search(int turns, Packet packet, Budget& budget);
    /// Once one is found, the line of each family after the first.
    const std::vector<int>& walk() const { return walk_; }

private:
    using Layer = std::vector<Node>;

    std::optional<Node> root_node() const;
    bool enter(int depth, std::size_t index, Packet packet);
    bool descend(int depth, std::size_t begin, std::size_t end);
    std::size_t expand(int depth, std::size_t begin, std::size_t end);
    bool reaches_goal(int depth);
    Trail trail_of(int depth, std::size_t index) const;

    const Guide& guide_;
    Position position_;
    Packet trails_;
    /// By the first family's axis, its distance in each view.
    std::array<std::array<int, max_views>, 2> distances_{};
    std::unique_ptr<Expander> expander_;

    // Of the search under way; the first two by depth.
    std::vector<Layer> layers_;
    std::vector<Trail> spans_;
    int turns_ = 0;
    Budget* budget_ = nullptr;
    std::uint64_t unspent_ = 0;
    Iteration iteration_;
    std::vector<int> walk_;
};

}  // namespace taquin::multi

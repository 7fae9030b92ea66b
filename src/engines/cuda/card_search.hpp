#pragma once

#include <array>
#include <memory>
#include <mutex>
#include <span>

#include "engines/cuda/card.hpp"
#include "proof/engine.hpp"

namespace taquin::cuda {

/// Takes a card through launch after launch until it has searched some subtrees. Threads take turns.
class CardSearch {
public:
    static constexpr std::size_t max_roots = Launch::stack_nodes;

    struct Goal {
        Trail trail = 0;
        int moves_left = 0;
    };

    CardSearch(Card& card, const Tables* tables);

    /// If it finds a path, it sets `goal` and leaves the result's own path empty.
    Iteration search(std::span<const Node> roots, int bound, Budget& budget, Goal& goal);

private:
    Card& card_;
    const Tables* tables_;
    std::timed_mutex turn_;
    /// In turns, the nodes that a launch is given and those that it returns.
    std::array<std::shared_ptr<void>, 2> pools_;
    std::shared_ptr<void> stacks_;
    std::shared_ptr<void> heights_;
    std::shared_ptr<void> report_;
};

}  // namespace taquin::cuda

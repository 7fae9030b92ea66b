#pragma once

#include <cstdint>
#include <utility>

#include "platform/budget.hpp"

namespace taquin::textbook {

/// Counts one thread's nodes, and passes them to the budget in batches.
class Meter {
public:
    explicit Meter(Budget& budget) : budget_(budget) {}
    Meter(const Meter&) = delete;
    Meter& operator=(const Meter&) = delete;
    ~Meter() { budget_.spend(nodes_); }

    void count_node() { ++nodes_; }
    /// Cheap enough to ask at every node.
    bool may_go_on() { return nodes_ < batch_ || poll(); }
    /// For the rounds of a long loop that generates no nodes.
    bool may_go_on_at(std::uint64_t round) { return round % max_batch != 0 || poll(); }

private:
    static constexpr std::uint64_t max_batch = 4096;

    bool poll() {
        const bool allowed = budget_.spend(std::exchange(nodes_, 0));
        batch_ = allowed ? budget_.slice(max_batch) : 0;
        return allowed;
    }

    Budget& budget_;
    std::uint64_t nodes_ = 0;
    std::uint64_t batch_ = 0;
};

}  // namespace taquin::textbook

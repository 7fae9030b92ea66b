#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <numeric>
#include <span>
#include <utility>

namespace taquin {

/// The nodes without slack that a short iteration expanded. Every new node of the next iteration lies below one of
/// them, so that can start from them, the deepest first. If it is the last, it then meets the goal far sooner.
template <class Node>
class Fringe {
public:
    /// Begins a new iteration's.
    void clear() { size_ = 0; }
    void give_up() { size_ = capacity + 1; }
    bool is_whole() const { return size_ <= capacity; }
    std::size_t size() const { return size_; }

    void record(std::span<const Node> expanded) {
        if (size_ + expanded.size() > capacity) return give_up();
        if (size_ + expanded.size() > room_) grow();
        size_ += keep_without_slack(expanded, &nodes_[size_]);
    }

    /// Writes them as nodes of the next iteration, the deepest last.
    void carry_over(Node* stack) const {
        const std::span<const Node> nodes(nodes_.get(), size_);
        // Coarse ranks keep relatives together, which share cache lines of the tables.
        const auto rank = [](const Node& node) { return 127 - node.moves_left / 4; };
        std::array<std::uint32_t, 128> places{};
        for (const Node& node : nodes) ++places[rank(node)];
        std::exclusive_scan(places.begin(), places.end(), places.begin(), 0U);
        for (const Node& node : nodes) (stack[places[rank(node)]++] = node).raise_bound();
    }

    /// Returns how many there are. `to` may be where the nodes are.
    static std::size_t keep_without_slack(std::span<const Node> nodes, Node* to) {
        std::size_t kept = 0;
        for (const Node& node : nodes) {
            const std::size_t tight = node.least_slack() == 0 ? 1 : 0;
            to[kept] = node;
            kept += tight;
        }
        return kept;
    }

private:
    static constexpr std::size_t capacity = 1 << 15;

    /// A block for all at once would be fresh pages from the system for every board.
    void grow() {
        room_ = std::max<std::size_t>(2 * room_, 1024);
        auto larger = std::make_unique_for_overwrite<Node[]>(room_);
        std::copy_n(nodes_.get(), size_, larger.get());
        nodes_ = std::move(larger);
    }

    std::unique_ptr<Node[]> nodes_;
    std::size_t room_ = 0;
    std::size_t size_ = capacity + 1;
};

}  // namespace taquin

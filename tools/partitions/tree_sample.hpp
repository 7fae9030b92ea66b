#pragma once

#include <cstdint>
#include <vector>

#include "engines/patterns/views.hpp"
#include "puzzle/random.hpp"

namespace taquin::tools {

/// One number for each sampled node, counted in pairs of moves.
using Column = std::vector<std::int8_t>;

/// A weighted sample of the nodes that IDA* might visit on generated boards.
///
/// Table heuristics are consistent, so a search visits exactly those nodes whose own bound is low enough. The weight
/// of such nodes in the sample therefore estimates the search's size, for any catalogue and without running it.
class TreeSample {
public:
    /// The mean of the guide's views tells which nodes matter, and so are kept more often and with less weight.
    TreeSample(const Views& guide, const Pages& automaton, int boards, std::uint64_t seed);

    /// By how much the table, on this image of the board, exceeds its tiles' Manhattan distance.
    Column excess(const PatternTable& table, Symmetry symmetry) const;

    /// How much excess each node can take before it is pruned.
    const Column& slack() const { return slack_; }
    const std::vector<float>& weights() const { return weights_; }

private:
    /// A tile's move from an earlier node, or a board's root.
    struct Link {
        static constexpr std::uint32_t no_parent = ~0U;

        std::uint32_t parent = no_parent;
        std::uint8_t tile = 0;
        std::uint8_t from = 0;
        std::uint8_t to = 0;
    };
    struct Node;

    static int follow(const PatternTable& table, Symmetry symmetry, Link link, GroupState& state);
    static std::vector<Node> children(const Views& guide, const Pages& automaton, const std::vector<Node>& parents);
    void add_tree(const Views& guide, const Pages& automaton, Random& random);

    std::vector<Position> roots_;
    std::vector<Link> links_;
    /// The links whose nodes are in the columns. The others only lead to them.
    std::vector<std::uint32_t> counted_;
    Column slack_;
    std::vector<float> weights_;
};

}  // namespace taquin::tools

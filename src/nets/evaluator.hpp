#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "nets/layout.hpp"
#include "nets/net.hpp"
#include "platform/cpu.hpp"

namespace taquin::learned {

/// Scores boards with a net: a score is an estimate of the length, in units of `score_one`, and never a bound.
///
/// It holds the windows' sums for one board, and goes to the next by the cells that differ, so similar boards should
/// follow each other. All arithmetic is on integers: scores are the same on every machine.
class Evaluator {
public:
    /// Starts on the goal. The net and the layout must outlive it.
    Evaluator(const Net& net, const Layout& layout, bool avx2 = has_avx2());

    /// Reads the tiles by whole words, so they must be padded as `Tiles` are.
    void load(const std::uint8_t* tiles);

    int distance() const { return state_.distance; }
    int score() const;
    /// The score after the blank makes a legal move. It is 0 on the goal.
    int score_after(int blank, Move move) const;
    /// The Manhattan distance after the blank trades places with the tile on `to`.
    int distance_after(int blank, int to) const {
        const int tile = state_.tiles[to];
        return state_.distance + state_.layout->distance(tile, blank) - state_.layout->distance(tile, to);
    }

    struct State {
        Pools pools;
        Units terms;
        const Net* net;
        const Layout* layout;
        int blocks;
        /// By window, then by block.
        std::vector<Channels> sums;
        Tiles tiles;
        int distance;
    };

private:
    State state_;
    bool avx2_;
};

}  // namespace taquin::learned

#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

#include "nets/layout.hpp"
#include "nets/net.hpp"
#include "platform/cpu.hpp"

namespace taquin::learned {

/// Scores boards with a net: a score is an estimate of the length, in units of `score_one`, and never a bound.
///
/// It holds the windows' sums for one board, and loads the next by the cells that differ, so similar boards should
/// follow each other. A move from there costs less still. All arithmetic is on integers: scores are the same on every
/// machine.
class Evaluator {
public:
    /// Starts on the goal, with room for so many moves at a time. The net and the layout must outlive it.
    Evaluator(const Net& net, const Layout& layout, int most_moves = 0,
              Instructions instructions = best_instructions());

    /// All moves must have been taken back. Reads the tiles by whole words, so they must be padded as `Tiles` are.
    void load(const std::uint8_t* tiles);
    /// Makes a legal move of the blank.
    void push(Move move);
    /// Takes back the last.
    void pop() {
        const int to = state_.frames[state_.depth--].blank;
        std::swap(state_.tiles[to], state_.tiles[state_.frames[state_.depth].blank]);
    }
    std::size_t moves() const { return state_.depth; }

    int distance() const { return state_.frames[state_.depth].distance; }
    /// It is 0 on the goal.
    int score() const;

    /// The board that was loaded, or that after a move.
    struct Frame {
        Pools pools;
        Units terms;
        /// Where each window's sums are. A move puts those that it changes after all others, and overwrites none.
        std::array<std::uint16_t, std::bit_ceil(std::size_t{Layout::max_windows})> places;
        int free_place;
        int distance;
        int blank;
    };
    struct State {
        const Net* net;
        const Layout* layout;
        int blocks;
        std::vector<Frame> frames;
        std::size_t depth = 0;
        /// From a window's place on: its sums in each block, and then the sum of their outputs.
        std::vector<Channels> sums{};
        Tiles tiles{};
    };

private:
    State state_;
    Instructions instructions_;
    /// What the net itself says of the goal.
    int goal_score_ = 0;
};

}  // namespace taquin::learned

#pragma once

#include <cstdint>
#include <memory>

#include "taquin/generate.hpp"
#include "taquin/solver.hpp"

namespace taquin {

/// A range of shortest lengths, both ends included.
struct Distance {
    int least = 0;
    int most = 0;
    Metric metric = Metric::single;
};

struct RatedBoard {
    Board board;
    /// Of its shortest path, proven.
    int length = 0;
    /// One such path, if the proof has left one.
    std::optional<Path> path;
};

/// Draws boards at a proven distance from a goal: uniformly up to 10 cells, by search above that.
class DistanceGenerator {
public:
    /// `solver` must outlive it. Throws Error, saying what can be had, if no board can be at that distance.
    DistanceGenerator(Solver& solver, Board goal, Distance distance, std::uint64_t seed, GenerateOptions options = {});
    DistanceGenerator(DistanceGenerator&&) noexcept;
    DistanceGenerator& operator=(DistanceGenerator&&) noexcept;
    ~DistanceGenerator();

    /// Throws Error of kind `limit` if the limits, which apply to each board, end the search first.
    RatedBoard next(const Limits& limits = {});
    /// Later boards have this length, which lies in the range, and repeat only once all such boards have come. Throws
    /// Error if no board can.
    void aim_at(int length);

private:
    class State;
    std::unique_ptr<State> state_;
};

}  // namespace taquin

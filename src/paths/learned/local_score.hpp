#pragma once

#include <vector>

#include "nets/local_evaluator.hpp"
#include "paths/beam.hpp"

namespace taquin {

/// The local net's estimate of the length, for one walk. It catches up with the walk only round the slides that it is
/// asked about, so the walk may go anywhere meanwhile.
class LocalScore {
public:
    /// Not for a narrow beam, nor where another net sees the whole board, nor in a build that lacks this one.
    static bool pays(Shape shape, Effort effort);
    static std::uint64_t bytes(Shape shape);

    explicit LocalScore(const Walk& walk);

    /// What a slide does to it, in `unit`s a move.
    int change(const Walk& walk, Slide slide) const;

private:
    static constexpr int stale = -1;

    void catch_up(const Walk& walk, Slide slide) const;

    mutable learned::LocalEvaluator evaluator_;
    /// As the evaluator last saw them.
    mutable std::vector<int> tiles_;
    mutable int blank_;
};

}  // namespace taquin

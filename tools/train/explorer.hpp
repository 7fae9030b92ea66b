#pragma once

#include <cstdint>
#include <vector>

#include "paths/learned/scorer.hpp"
#include "puzzle/random.hpp"
#include "train/lesson.hpp"

namespace taquin::learned {

struct ExplorerSettings {
    int width = 16;
    /// The depths searched at a time, which is the furthest that a target looks ahead.
    int depths = 8;
    /// Up to this many moves are added to each score at random, so that a narrow beam meets the boards of a wide one.
    float noise = 1;
    /// How far a parent believes its child's target rather than its score: the lambda of TD(lambda).
    float trust = 0.6F;
    /// It gives up after this many times the moves that `step_score` counts, and 40 more.
    float patience = 2;
};

/// Solves one board with a narrow beam, a few depths at a time, and turns the search tree into lessons: the target of
/// each board is the best that the tree found below it.
class Explorer {
public:
    /// Starts where a random walk from the goal ends, whose length is even on a log scale. The layouts must outlive it.
    Explorer(const std::vector<Layout>& layouts, Metric metric, const ExplorerSettings& settings, double longest_walk,
             Random& random);

    /// Searches a few depths further, and gives a lesson for each layout. It must not be finished.
    std::vector<Lesson> advance(const Net& net, const ExplorerSettings& settings, Random& random);
    bool finished() const { return solved_ || depths_left_ <= 0 || frontier_.empty(); }
    bool solved() const { return solved_; }
    int depths_left() const { return depths_left_; }

private:
    struct Node {
        Tiles tiles;
        Spot spot;
        int parent;
        int score;
        int target;
    };
    using Layer = std::vector<Node>;

    Layer expand(Layer& layer, Scorer& scorer, const ExplorerSettings& settings, Random& random);
    std::vector<Lesson> depth_first(const std::vector<Layer>& layers) const;

    const std::vector<Layout>* layouts_;
    Metric metric_;
    Layer frontier_;
    int depths_left_;
    /// What a board of the frontier needs at most: back along the walk, or a generous guess.
    int upper_bound_;
    bool solved_ = false;
};

}  // namespace taquin::learned

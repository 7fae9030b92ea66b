#pragma once

#include <cstdint>
#include <vector>

#include "paths/tour.hpp"
#include "paths/walk.hpp"
#include "platform/budget.hpp"

namespace taquin {

/// What a beam knows of a board. Only differences of `score` matter, and lower is better. The other two are for the
/// judge's own use; equal boards count as different if their stages differ.
struct Rating {
    int score = 0;
    int stage = 0;
    int guide = 0;
};

/// A move to rate: the blank goes the way of `move`, and so `tile` goes from one cell to another.
struct Slide {
    Move move;
    int tile;
    int from;
    int to;
};

struct Effort {
    int width = 1;
    Metric metric = Metric::single;
};

/// A beam search that holds one board, whatever its width and the board's size.
///
/// The kept boards are the leaves of a tree of paths, and one step of the search slides the walk once round that tree.
///
/// A judge has `bool rate(const Walk&, Slide, Rating&) const`. It sees the board before the move, and updates the
/// rating or forbids the move.
class Beam {
public:
    /// Until `settle`, the walk stands on any board of the beam.
    Beam(Walk& walk, Effort effort, Rating start, Budget& budget);

    Beam(const Beam&) = delete;
    Beam& operator=(const Beam&) = delete;
    ~Beam() { budget_.spend(unpaid_); }

    static std::uint64_t bytes(Effort effort);

    /// Goes one move deeper, in the metric. Returns false when the budget ends.
    template <class Judge>
    bool advance(const Judge& judge);

    const Rating& best() const { return children_[best_].rating; }

    /// Leaves the walk on the best board, and drops all others.
    void settle();
    /// Starts afresh from the walk's board.
    void restart(Rating start);

private:
    struct Node {
        Rating rating;
        std::uint32_t hash = 0;
        /// A hash of the last 16 slides.
        std::uint32_t recent = 0;
        int parent = 0;
        Move move = Move::up;
        /// How many times `move` leads here from the parent. Only a start has 0.
        std::uint8_t run = 0;
    };

    template <class Judge>
    void expand(const Judge& judge, const Node& leaf, int index);
    template <class Judge>
    bool rate(const Judge& judge, Node& child) const;

    static int most_children(Metric metric);
    void keep_best_children();
    void drop_followers();
    void drop_seen_leaves();
    void rank_children();
    bool pay(std::uint64_t nodes);

    Walk& walk_;
    Budget& budget_;
    int width_;
    int longest_run_;
    std::uint64_t unpaid_ = 0;
    std::uint64_t slice_ = 0;

    std::vector<Node> leaves_;
    std::vector<Node> children_;
    int best_ = 0;
    int worst_score_ = 0;
    std::vector<int> histogram_;
    std::vector<int> leaders_;
    std::vector<std::uint32_t> seen_;
    Tour tour_;
};

template <class Judge>
bool Beam::advance(const Judge& judge) {
    if (width_ == 1) {
        // A lone leaf needs no tour, and the largest boards have time for no more.
        Node leaf = children_[best_];
        leaf.rating.score = 0;
        for (int step = 0; step < leaf.run; ++step) walk_.play(leaf.move);
        children_.clear();
        expand(judge, leaf, 0);
        if (children_.empty()) restart(leaf.rating);
    } else {
        keep_best_children();
        drop_followers();
        drop_seen_leaves();
        tour_.begin_level(longest_run_ * static_cast<int>(leaves_.size()));
        for (int index = 0; const Node& leaf : leaves_) {
            walk_.slide(tour_.grow(leaf.parent, leaf.move, leaf.run));
            expand(judge, leaf, index++);
            constexpr int leaves_between_polls = 4096;
            if (index % leaves_between_polls == 0 && budget_.exhausted()) return false;
        }
        const std::span<const Move> back = tour_.end_level();
        for (std::size_t left = back.size(); left > 0; --left) extend(walk_.path, opposite(back[left - 1]));
        if (children_.empty()) restart(leaves_.back().rating);
    }
    rank_children();
    return pay(children_.size());
}

template <class Judge>
void Beam::expand(const Judge& judge, const Node& leaf, int index) {
    const auto child_by = [&](Move move) { return Node{leaf.rating, leaf.hash, leaf.recent, index, move, 0}; };
    const auto turn = [&](unsigned change) { return static_cast<Move>(static_cast<unsigned>(leaf.move) ^ change); };
    // Left and right of the last move, then on, then back.
    const std::array<Move, 4> moves{turn(2), turn(3), leaf.move, opposite(leaf.move)};
    if (longest_run_ == 1) {
        for (int way = 0; way < (leaf.run == 0 ? 4 : 3); ++way) {
            if (Node child = child_by(moves[way]); rate(judge, child)) children_.push_back(child);
        }
        return;
    }
    for (int way = 0; way < (leaf.run == 0 ? 4 : 2); ++way) {
        Node child = child_by(moves[way]);
        while (child.run < longest_run_ && rate(judge, child)) {
            children_.push_back(child);
            walk_.slide(child.move);
        }
        for (int step = 0; step < child.run; ++step) walk_.slide(opposite(child.move));
    }
}

template <class Judge>
bool Beam::rate(const Judge& judge, Node& child) const {
    const int from = walk_.beside_blank(child.move);
    if (walk_.is_wall(from)) return false;
    const Slide slide{child.move, walk_.tile_on(from), from, walk_.blank()};
    if (!judge.rate(walk_, slide, child.rating)) return false;
    // The sum over the tiles of a random number times the cell.
    child.hash += walk_.key(slide.tile) * static_cast<std::uint32_t>(slide.to - slide.from);
    child.recent = (child.recent << 2) + walk_.key(slide.tile) + slide.from;
    ++child.run;
    return true;
}

}  // namespace taquin

#include "generate/distance_walk.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "bounds/conflict_board.hpp"

namespace taquin {

namespace {

/// How many moves it tries without getting farther than before. A fresh start then does better than going on.
constexpr int patience = 4096;
constexpr int poll_interval = 256;

struct Run {
    Move move;
    int steps;
    /// The moves before it.
    int depth;
};

/// A position reached by moves that each raised the bound, and the counts behind that bound.
class Trail {
public:
    explicit Trail(const WalkRequest& request)
        : position_(Position::goal(request.shape, request.home)),
          metric_(request.metric),
          crossings_{std::vector<int>(request.shape.rows), std::vector<int>(request.shape.cols)} {
        if (request.can_detour()) conflicts_.emplace(position_);
    }

    const Position& position() const { return position_; }
    int depth() const { return static_cast<int>(runs_.size()); }
    int detours() const { return conflicts_ ? (depth() - manhattan_) / 2 : 0; }

    Path way_back() const {
        Path path;
        for (const Run& run : runs_) path.insert(path.end(), run.steps, run.move);
        return reversed(path);
    }

    void push(const Run& run) {
        if (conflicts_) conflicts_->apply(run.move, 1);
        for (int done = 0; done < run.steps; ++done) step(run.move);
        ++moves_along_[axis_of(run.move)];
        runs_.push_back(run);
    }

    void pop() {
        const Run run = runs_.back();
        runs_.pop_back();
        --moves_along_[axis_of(run.move)];
        for (int done = 0; done < run.steps; ++done) step(opposite(run.move));
        if (conflicts_) conflicts_->undo(run.move, 1);
    }

    /// Appends the moves that raise the bound.
    void list_raising(std::vector<Run>& runs) const {
        for (const Move move : all_moves) {
            if (conflicts_) {
                if (conflicts_->can_move(move) && conflicts_->change(move) > 0) runs.push_back({move, 1, depth()});
                continue;
            }
            const int axis = axis_of(move);
            bool raises = false;
            int blank = position_.blank;
            for (int steps = 1; neighbour(position_.shape, blank, move) != no_cell; ++steps) {
                const Crossing crossing = crossing_of(blank, move);
                // Each move along this axis has raised its largest count, which therefore equals their number.
                const bool counts =
                    metric_ == Metric::single || crossings_[axis][crossing.border] == moves_along_[axis];
                raises = raises || (crossing.recedes && counts);
                if (raises) runs.push_back({move, steps, depth()});
                if (metric_ == Metric::single) break;
                blank = neighbour(position_.shape, blank, move);
            }
        }
    }

    /// The fewest moves that bring the blank home.
    int way_home() const {
        int moves = 0;
        for (const int axis : {0, 1}) {
            const int lines = std::abs(line_of(position_.blank, axis) - line_of(position_.home(), axis));
            moves += metric_ == Metric::single ? lines : std::min(lines, 1);
        }
        return moves;
    }

private:
    struct Crossing {
        /// Named by the row or column before it.
        int border;
        /// Whether the tile leaves the side of its goal.
        bool recedes;
    };

    static int axis_of(Move move) { return is_vertical(move) ? 0 : 1; }
    int line_of(int cell, int axis) const {
        return axis == 0 ? cell / position_.shape.cols : cell % position_.shape.cols;
    }

    Crossing crossing_of(int blank, Move move) const {
        const int axis = axis_of(move);
        const int from = neighbour(position_.shape, blank, move);
        const int border = line_of(std::min(blank, from), axis);
        return {border, (line_of(position_.tiles[from], axis) <= border) == (from < blank)};
    }

    void step(Move move) {
        const Crossing crossing = crossing_of(position_.blank, move);
        crossings_[axis_of(move)][crossing.border] += crossing.recedes ? 1 : -1;
        manhattan_ += crossing.recedes ? 1 : -1;
        position_.apply(move);
    }

    Position position_;
    Metric metric_;
    std::array<std::vector<int>, 2> crossings_;
    std::array<int, 2> moves_along_{};
    int manhattan_ = 0;
    std::optional<ConflictBoard> conflicts_;
    std::vector<Run> runs_;
};

/// A blank far from home must turn back early, because it can seldom take the straight way.
bool can_return(int way_home, int moves_left) { return way_home <= std::min(moves_left, moves_left / 3 + 6); }

}  // namespace

bool WalkRequest::can_detour() const {
    // Each walk begins by counting the conflicts of every line.
    constexpr int longest_side = 256;
    return metric == Metric::single && std::max(shape.rows, shape.cols) <= longest_side;
}

WalkResult walk_outwards(const WalkRequest& request, Random& random, Budget& budget) {
    const int length = request.length;
    Trail trail(request);
    std::vector<Run> untried;
    int reach = 0;
    for (std::uint64_t tried = 1, last_gain = 0; tried - last_gain < patience; ++tried) {
        const bool keeps_pace =
            std::int64_t{trail.detours() + 1} * length > std::int64_t{request.detours} * trail.depth();
        if (keeps_pace && (!request.blank_home || can_return(trail.way_home(), length - trail.depth()))) {
            if (trail.depth() == length)
                return {RatedPosition{trail.position(), length, trail.way_back()}, trail.detours(), length};
            const std::size_t older = untried.size();
            trail.list_raising(untried);
            random.shuffle(std::span(untried).subspan(older));
        }
        if (trail.depth() > reach) {
            reach = trail.depth();
            last_gain = tried;
        }
        if (untried.empty() || (tried % poll_interval == 0 && !budget.spend(poll_interval))) break;
        while (trail.depth() > untried.back().depth) trail.pop();
        trail.push(untried.back());
        untried.pop_back();
    }
    return {.reach = reach};
}

}  // namespace taquin

#include "paths/peel.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "paths/carry_table.hpp"
#include "paths/displacement.hpp"
#include "paths/line_end.hpp"
#include "paths/neighbour_cost.hpp"
#include "paths/passing_cost.hpp"

namespace taquin {

namespace {

/// The work is a row of stages. `Rating::stage` is the first one not done, and `Rating::guide` the moves it needs.
struct Stage {
    enum class Task {
        place,               // Carry `tile` to its cell.
        place_last_but_one,  // The same, until the line's end covers it and `last`.
        fetch_last,          // Carry `last` until the line's end covers it.
        insert_pair,
    };

    Task task;
    int tile;
    int last;
    /// How many cells, in the order of filling, are fixed.
    int fixed;
    const Line* line;
    LineEnd end;
};

std::vector<Stage> plan_stages(const Walk& walk, std::span<const Line> lines) {
    std::vector<Stage> stages;
    int filled = 0;
    for (const Line& line : lines) {
        const int cols = line.shape.cols;
        const auto cell = [&](int col) { return walk.cell(line.on_board(Point{0, col})); };
        const auto add = [&](Stage::Task task, int col, int fixed) {
            stages.push_back({task, cell(col), cell(cols - 1), filled + fixed, &line, LineEnd(line)});
        };
        for (int col = 0; col < cols - 2; ++col) add(Stage::Task::place, col, col);
        add(Stage::Task::place_last_but_one, cols - 2, cols - 2);
        add(Stage::Task::fetch_last, cols - 2, cols - 1);
        add(Stage::Task::insert_pair, cols - 2, cols - 2);
        filled += cols;
    }
    return stages;
}

/// By cell: its place in the order of filling.
std::vector<int> plan_turns(const Walk& walk, std::span<const Line> lines) {
    std::vector<int> turns(walk.cells(), max_cells);
    for (int turn = 0; const Line& line : lines) {
        for (int col = 0; col < line.shape.cols; ++col) turns[walk.cell(line.on_board(Point{0, col}))] = turn++;
    }
    return turns;
}

constexpr int full_weight = 16;

/// By how many turns a tile must wait: the next few tiles count most, then those of the next lines.
std::vector<int> urgency_weights(int line_length) {
    std::vector<int> weights(6 * line_length + 20);
    for (int wait = 0; int& weight : weights) {
        const double urgency = std::exp(-wait / 5.0) + std::exp(-wait / (1.5 * line_length));
        weight = static_cast<int>(full_weight * (1 + 0.75 * urgency));
        ++wait;
    }
    // The guide already credits the tile at hand.
    weights[0] = full_weight;
    return weights;
}

/// Credits each move for what it does to the stage at hand, by exact tables, and for the tile that it slides.
class PeelJudge {
public:
    PeelJudge(const Walk& walk, std::span<const Line> lines, Effort effort)
        : cost_(walk.shape(), {.typical = 1.5, .power = 1.2, .farthest = 4}),
          neighbours_(walk, {.along = {effort.metric == Metric::single ? 0.12 : 0.42}}, 1),
          stages_(plan_stages(walk, lines)),
          turns_(plan_turns(walk, lines)),
          weights_(urgency_weights(lines.front().shape.cols)),
          pull_(static_cast<int>(unit * (0.55 + 2.5 / std::sqrt(effort.width)))) {
        if (is_strip(walk.shape())) passing_.emplace(walk.shape(), 0.75, 0);
    }

    bool done(const Rating& rating) const { return rating.stage == static_cast<int>(stages_.size()); }

    Rating start(const Walk& walk) const {
        Rating rating;
        skip_done(View{walk, {Move::up, walk.home(), walk.blank(), walk.blank()}}, rating);
        return rating;
    }

    bool rate(const Walk& walk, Slide slide, Rating& rating) const {
        if (done(rating)) return false;
        const Stage& stage = stages_[rating.stage];
        if (turns_[slide.from] < stage.fixed) return false;
        const View view{walk, slide};
        const int guide = moves_needed(view, stage);
        if (guide >= max_cells) return false;
        const int wait = std::min(turns_[slide.tile] - stage.fixed, static_cast<int>(weights_.size()) - 1);
        rating.score += cost_.change(walk, slide) * weights_[wait] / full_weight + pull_ * (guide - rating.guide);
        rating.score += neighbours_.change(walk, slide);
        if (passing_ && passing_->is_along(slide.move)) rating.score += passing_->change(walk, slide);
        rating.guide = guide;
        if (guide > 0) return true;

        skip_done(view, rating);
        // A stage earns more if the next one is short, but never less than nothing: no board should shun it.
        rating.score -=
            done(rating)
                ? decisive
                : std::max(0, 3 * unit * (stages_[rating.stage].fixed - stage.fixed) - unit / 3 * rating.guide);
        return true;
    }

    /// Finishes the stage at hand by the fewest moves.
    Rating force(Walk& walk, Rating rating) const {
        for (const int stage = rating.stage; rating.stage == stage;) {
            const auto advances = [&](Move move) {
                const int from = walk.beside_blank(move);
                Rating next = rating;
                if (walk.is_wall(from) || !rate(walk, {move, walk.tile_on(from), from, walk.blank()}, next))
                    return false;
                if (next.stage == stage && next.guide >= rating.guide) return false;
                walk.play(move);
                rating = next;
                return true;
            };
            if (std::ranges::none_of(all_moves, advances)) throw std::logic_error("no move helps to fill the line");
        }
        return rating;
    }

private:
    /// The board after a slide.
    struct View {
        Point blank() const { return walk.point(slide.from); }
        Point find(int tile) const { return walk.point(tile == slide.tile ? slide.to : walk.cell_with(tile)); }

        const Walk& walk;
        Slide slide;
    };

    void skip_done(const View& view, Rating& rating) const {
        for (; !done(rating); ++rating.stage) {
            rating.guide = moves_needed(view, stages_[rating.stage]);
            if (rating.guide > 0) return;
        }
    }

    int moves_needed(const View& view, const Stage& stage) const {
        const Point blank = stage.line->view(view.blank());
        const Point tile = stage.line->view(view.find(stage.tile));
        const Point goal = stage.line->view(view.walk.point(stage.tile));
        if (stage.task == Stage::Task::place) return carry_.moves(tile - goal, blank - goal);
        const Point last = stage.line->view(view.find(stage.last));
        const bool covered = stage.end.covers(tile, last, blank);
        if (stage.task == Stage::Task::insert_pair) return covered ? stage.end.moves(tile, last, blank) : max_cells;
        if (covered) return 0;
        if (stage.task == Stage::Task::place_last_but_one) return carry_.moves(tile - goal, blank - goal);
        const Point corner = goal + step_of(Move::right);
        return carry_.moves(last - corner, blank - corner);
    }

    const CarryTable& carry_ = CarryTable::instance();
    DisplacementCost cost_;
    NeighbourCost neighbours_;
    std::optional<PassingCost> passing_;
    std::vector<Stage> stages_;
    std::vector<int> turns_;
    std::vector<int> weights_;
    /// The worth of a move towards the end of the stage. A narrow beam needs more, or it gets lost in small gains.
    int pull_;
};

}  // namespace

bool peel(Walk& walk, std::span<const Line> lines, Effort effort, Budget& budget) {
    const PeelJudge judge(walk, lines, effort);
    Beam beam(walk, effort, judge.start(walk), budget);
    int stage = -1;
    int patience = 0;
    while (!judge.done(beam.best())) {
        if (beam.best().stage > stage) {
            stage = beam.best().stage;
            patience = 60 + 3 * beam.best().guide;
        }
        if (--patience < 0) {
            beam.settle();
            beam.restart(judge.force(walk, beam.best()));
        } else if (!beam.advance(judge)) {
            return false;
        }
    }
    beam.settle();
    return true;
}

}  // namespace taquin

#include "vision/verdict.hpp"

#include <numeric>

namespace taquin::vision {
namespace {

/// Well under the 12 that the docs promise, since the frames of the tiles hide a part of each piece.
constexpr float most_alike_difference = 8;

/// The places whose pieces share a label, under one arrangement.
class Classes {
public:
    Classes(const Arrangement& best, const Pieces* pieces)
        : best_(best), pieces_(pieces), first_(best.places.size()), cells_(best.places.size()) {
        std::iota(first_.begin(), first_.end(), 0);
        for (int cell = 0; cell < count(); ++cell) cells_[best.places[cell]] = cell;
    }

    bool any() const { return any_; }
    bool agree(const Arrangement& rival, int cell) const {
        return first_[rival.places[cell]] == first_[best_.places[cell]] &&
               (cell == rival.blank) == (cell == best_.blank);
    }

    /// Joins the places that the rival confuses, if all of them look alike.
    void absorb(const Arrangement& rival) {
        if (pieces_ == nullptr || rival.blank != best_.blank) return;
        for (int cell = 0; cell < count(); ++cell) {
            if (!agree(rival, cell) && !look_alike(rival.places[cell], best_.places[cell])) return;
        }
        for (int cell = 0; cell < count(); ++cell) join(rival.places[cell], best_.places[cell]);
    }

    /// One such pair makes any board solvable.
    void join_likest() {
        std::pair<int, int> likest;
        float least = most_alike_difference;
        for (int a = 0; pieces_ != nullptr && a < count(); ++a) {
            for (int b = 0; b < a; ++b) {
                if (look_alike(a, b) && difference(a, b) < least) least = difference(a, b), likest = {a, b};
            }
        }
        join(likest.first, likest.second);
    }

    Puzzle puzzle(Shape shape) const {
        std::vector<Label> goal(count()), board(count());
        for (int place = 0; place < count(); ++place) {
            if (place != best_.missing()) goal[place] = first_[place] + (first_[place] < best_.missing() ? 1 : 0);
            board[cells_[place]] = goal[place];
        }
        return {Board::with_alike(shape, std::move(board)), Board::with_alike(shape, std::move(goal))};
    }

private:
    int count() const { return static_cast<int>(first_.size()); }
    float difference(int a, int b) const { return pieces_->difference(cells_[a], cells_[b]); }
    bool look_alike(int a, int b) const {
        return a != best_.missing() && b != best_.missing() && difference(a, b) <= most_alike_difference;
    }

    /// Unless that would put two pieces under one label that do not look alike.
    void join(int a, int b) {
        const int kept = std::min(first_[a], first_[b]), dropped = std::max(first_[a], first_[b]);
        if (kept == dropped) return;
        for (int one = 0; one < count(); ++one) {
            for (int other = 0; first_[one] == kept && other < count(); ++other) {
                if (first_[other] == dropped && !look_alike(one, other)) return;
            }
        }
        std::ranges::replace(first_, dropped, kept);
        any_ = true;
    }

    Arrangement best_;
    const Pieces* pieces_;
    /// For each place, the first of its class, and the cell that holds its piece.
    std::vector<int> first_;
    std::vector<int> cells_;
    bool any_ = false;
};

}  // namespace

Finding weigh(Shape shape, std::vector<Arrangement> arrangements, double unsolvable_cost, const Pieces* pieces) {
    const auto keep_near_best = [&](double reach) {
        std::ranges::stable_sort(arrangements, {}, &Arrangement::cost);
        const double limit = arrangements.front().cost + reach;
        std::erase_if(arrangements, [&](const Arrangement& rival) { return rival.cost >= limit; });
    };
    const auto classes_of_best = [&] {
        Classes classes(arrangements.front(), pieces);
        for (const Arrangement& rival : arrangements) {
            if (rival.cost < arrangements.front().cost + sure_margin) classes.absorb(rival);
        }
        return classes;
    };
    keep_near_best(sure_margin + unsolvable_cost);
    // Once pieces look alike, parity says nothing.
    if (!classes_of_best().any()) {
        for (Arrangement& each : arrangements) {
            if (!is_solvable(Classes(each, nullptr).puzzle(shape))) each.cost += unsolvable_cost;
        }
    }
    keep_near_best(sure_margin);

    Classes classes = classes_of_best();
    if (!is_solvable(classes.puzzle(shape))) classes.join_likest();
    Finding finding{classes.puzzle(shape), std::vector<bool>(shape.cells())};
    for (const Arrangement& rival : arrangements) {
        for (int cell = 0; cell < shape.cells(); ++cell) {
            if (!classes.agree(rival, cell)) finding.in_doubt[cell] = true;
        }
    }
    return finding;
}

}  // namespace taquin::vision

#include "puzzle/pattern_space.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <set>
#include <utility>

#include "puzzle/parity.hpp"
#include "taquin/error.hpp"
#include "taquin/puzzle.hpp"

namespace taquin {

namespace {

constexpr std::uint64_t countless = std::numeric_limits<std::uint64_t>::max();

std::uint64_t times(std::uint64_t a, std::uint64_t b) { return b != 0 && a > countless / b ? countless : a * b; }

/// The different orders of the labels.
std::uint64_t count_orders(std::vector<Label> labels) {
    std::ranges::sort(labels);
    std::uint64_t repeats = 0;
    std::uint64_t orders = 1;
    for (std::size_t placed = 0; placed < labels.size() && orders != countless; ++placed) {
        repeats = placed > 0 && labels[placed] == labels[placed - 1] ? repeats + 1 : 1;
        const std::uint64_t shared = std::gcd(orders, repeats);
        orders = times(orders / shared, (placed + 1) / (repeats / shared));
    }
    return orders;
}

}  // namespace

PatternSpace::PatternSpace(Board goal, bool blank_home) : goal_(std::move(goal)), blank_home_(blank_home) {
    const bool places_blank = goal_.blank_cell() != no_cell;
    if (blank_home && !places_blank) throw Error("the blank cannot stay at home, for the goal lets it end on any ?");
    const Board filled = solved_board(goal_);
    for (int cell = 0; cell < goal_.shape().cells(); ++cell) {
        const bool is_free = goal_.labels()[cell] == any_label;
        if (places_blank ? cell == goal_.blank_cell() : is_free) homes_.push_back(cell);
        if (is_free && cell != filled.blank_cell()) unnamed_.push_back(filled.labels()[cell]);
    }
}

Position PatternSpace::solved(int home) const {
    Position position{goal_.shape(), goal_.labels(), home};
    position.tiles[home] = goal_.blank();
    return position;
}

Board PatternSpace::to_board(Position position, Random* random) const {
    std::vector<Label> unnamed = unnamed_;
    if (random != nullptr) random->shuffle(std::span(unnamed));
    auto next = unnamed.begin();
    for (Label& label : position.tiles) label = label == any_label ? *next++ : label;
    return goal_.rearranged(std::move(position.tiles));
}

/// The first of each run of neighbouring homes. On a line, each run stands for another order of the tiles.
std::vector<int> PatternSpace::runs_of_homes() const {
    std::vector<int> firsts;
    for (std::size_t home = 0; home < homes_.size(); ++home) {
        if (home == 0 || homes_[home - 1] + 1 != homes_[home]) firsts.push_back(homes_[home]);
    }
    return firsts;
}

/// Off a line: whether only half of all boards can reach the goal.
bool PatternSpace::parity_decides() const {
    std::vector<Label> labels = solved(homes_.front()).tiles;
    std::ranges::sort(labels);
    if (std::ranges::adjacent_find(labels) != labels.end()) return false;
    return homes_.size() == 1 || cell_distance(goal_.shape(), homes_[0], homes_[1]) % 2 != 0;
}

std::uint64_t PatternSpace::population() const {
    const std::uint64_t fillings = count_orders(unnamed_);
    if (std::cmp_equal(homes_.size(), goal_.shape().cells())) return 0;
    if (is_line(goal_.shape()))
        return blank_home_ ? 0 : times(fillings, runs_of_homes().size() * goal_.shape().cells() - homes_.size());
    std::vector<Label> labels = to_board(solved(homes_.front())).labels();
    if (blank_home_) std::erase(labels, goal_.blank());
    const std::uint64_t orders = count_orders(labels);
    // If no tile is named, every order fits, however many there are.
    if (unnamed_.size() == labels.size()) return 0;
    return orders == countless ? countless : orders / (parity_decides() ? 2 : 1) - fillings * homes_.size();
}

Position PatternSpace::draw_on_line(Random& random) const {
    const std::vector<int> firsts = runs_of_homes();
    const auto is_free = [this](int cell) { return goal_.labels()[cell] == any_label; };
    while (true) {
        const int home = firsts[random.below(firsts.size())];
        const int blank = random.below(goal_.shape().cells());
        int last = home;
        while (goal_.blank_cell() == no_cell && last < blank && is_free(last + 1)) ++last;
        if (blank >= home && blank <= last) continue;
        std::vector<Label> labels = to_board(solved(home), &random).labels();
        labels.erase(labels.begin() + home);
        labels.insert(labels.begin() + blank, goal_.blank());
        return {goal_.shape(), std::move(labels), blank};
    }
}

Position PatternSpace::draw(Random& random) const {
    if (is_line(goal_.shape())) return draw_on_line(random);
    std::vector<Label> labels = to_board(solved(homes_.front())).labels();
    while (true) {
        random.shuffle(std::span(labels));
        if (blank_home_) std::swap(*std::ranges::find(labels, goal_.blank()), labels[homes_.front()]);
        const Board board = goal_.rearranged(labels);
        if (!fits(board, goal_) && is_solvable(Puzzle(board, goal_)))
            return {board.shape(), labels, board.blank_cell()};
    }
}

PatternLayers::Step PatternLayers::advance(std::size_t most, const std::function<bool()>& may_go_on) {
    const auto by_labels = [](const Position& a, const Position& b) { return a.tiles < b.tiles; };
    std::set<Position, decltype(by_labels)> next;
    if (last_.empty()) {
        if (space_.homes().size() > most) return Step::too_large;
        for (const int home : space_.homes()) next.insert(space_.solved(home));
    }
    for (const Position& from : last_) {
        if (!may_go_on()) return Step::stopped;
        for (const Move move : all_moves) {
            for (Position to = from; to.apply(move);) {
                if (!std::ranges::binary_search(last_, to, by_labels) &&
                    !std::ranges::binary_search(before_, to, by_labels))
                    next.insert(to);
                if (before_.size() + last_.size() + next.size() > most) return Step::too_large;
                if (metric_ == Metric::single) break;
            }
        }
    }
    if (next.empty()) return Step::ended;
    before_ = std::exchange(last_, {});
    last_.reserve(next.size());
    while (!next.empty()) last_.push_back(std::move(next.extract(next.begin()).value()));
    return Step::advanced;
}

}  // namespace taquin

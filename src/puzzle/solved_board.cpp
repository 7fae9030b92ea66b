#include <algorithm>
#include <unordered_set>
#include <utility>

#include "puzzle/position.hpp"
#include "taquin/puzzle.hpp"

namespace taquin {

Board solved_board(const Board& goal) {
    if (goal.is_numbered()) return goal;
    std::vector<Label> labels = goal.labels();
    if (goal.blank_cell() == no_cell) *std::find(labels.rbegin(), labels.rend(), any_label) = goal.blank();
    const std::unordered_set<Label> used(labels.begin(), labels.end());
    Label unused = 0;
    for (Label& label : labels) {
        while (label == any_label) {
            if (!used.contains(++unused)) label = unused;
        }
    }
    return goal.rearranged(std::move(labels));
}

}  // namespace taquin

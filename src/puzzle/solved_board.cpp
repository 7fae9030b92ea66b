#include <algorithm>
#include <utility>

#include "puzzle/position.hpp"
#include "taquin/puzzle.hpp"

namespace taquin {

Board solved_board(const Board& goal) {
    if (goal.is_numbered()) return goal;
    std::vector<Label> labels = goal.labels();
    if (goal.blank_cell() == no_cell) *std::find(labels.rbegin(), labels.rend(), any_label) = goal.blank();
    std::vector<Label> used = labels;
    std::ranges::sort(used);
    Label unused = 0;
    for (Label& label : labels) {
        while (label == any_label) {
            if (!std::ranges::binary_search(used, ++unused)) label = unused;
        }
    }
    return goal.rearranged(std::move(labels));
}

}  // namespace taquin

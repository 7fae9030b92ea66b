#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>

#include "puzzle/inversions.hpp"
#include "puzzle/parity.hpp"
#include "puzzle/pattern.hpp"
#include "puzzle/symmetry.hpp"
#include "taquin/puzzle.hpp"

namespace taquin {

namespace {

/// The first tile in reading order that differs from the goal's, and the goal's. Blanks are skipped.
std::optional<std::pair<Label, Label>> first_tile_out_of_order(const Puzzle& puzzle) {
    const Board& board = puzzle.board();
    const Board& goal = puzzle.goal();
    for (int place = 0; place + 1 < puzzle.shape().cells(); ++place) {
        const Label found = board.labels()[place + (place >= board.blank_cell() ? 1 : 0)];
        const Label wanted = goal.labels()[place + (place >= goal.blank_cell() ? 1 : 0)];
        if (found != wanted) return std::pair(found, wanted);
    }
    return {};
}

/// Of the swaps that sort the labels, which both boards of a puzzle count from the same first one.
int parity_of(std::span<const Label> labels) {
    if (labels.size() >= 64) return swaps_to_sort(labels) % 2;
    // That of the inversions, with no branch: batches of small boards spend their time on such things.
    std::uint64_t earlier = 0;
    std::uint64_t inversions = 0;
    for (const Label label : labels) {
        inversions ^= earlier >> label;
        earlier |= std::uint64_t{1} << label;
    }
    return std::popcount(inversions) % 2;
}

int blank_distance(const Puzzle& puzzle) {
    return cell_distance(puzzle.shape(), puzzle.board().blank_cell(), puzzle.goal().blank_cell());
}

std::string explain_line(const Puzzle& puzzle) {
    const std::string rule = std::string("in a single ") + (puzzle.shape().rows == 1 ? "row" : "column") +
                             " tiles never pass each other, and ";
    const auto tiles = first_tile_out_of_order(puzzle);
    if (!tiles) return rule + "these are already in the goal's order";
    return rule + "tile " + std::to_string(tiles->first) + " comes before " + std::to_string(tiles->second) +
           " here but after it in the goal";
}

std::string explain_pattern(const Puzzle& puzzle) {
    const Position pattern = to_pattern(puzzle);
    const bool solvable = is_solvable(pattern);
    if (is_line(puzzle.shape())) {
        return std::string("in a single ") + (puzzle.shape().rows == 1 ? "row" : "column") +
               " tiles never pass each other, and in this order they " +
               (solvable ? "fit the goal" : "do not fit the goal, wherever the blank goes");
    }
    if (has_exchangeable_tiles(pattern))
        return "two tiles can trade places in the goal, as they look alike or end on free cells; one of the two ways "
               "has the right parity";
    return std::string("no two tiles can trade places in the goal, so parity decides; ") + (solvable ? "a" : "no") +
           " way to fill its cells is as many swaps from the board, even or odd, as the blank is steps from its cell "
           "there";
}

}  // namespace

bool is_solvable(const Puzzle& puzzle) {
    if (!puzzle.is_numbered()) return is_solvable(to_pattern(puzzle));
    if (is_line(puzzle.shape())) return !first_tile_out_of_order(puzzle);
    // Going by way of the sorted labels gives the same parity as going directly, and needs no table.
    const int parity = parity_of(puzzle.board().labels()) + parity_of(puzzle.goal().labels());
    return (parity + blank_distance(puzzle)) % 2 == 0;
}

std::string explain_solvability(const Puzzle& puzzle) {
    if (fits(puzzle.board(), puzzle.goal())) return "the board is already at its goal";
    if (!puzzle.is_numbered()) return explain_pattern(puzzle);
    if (is_line(puzzle.shape())) return explain_line(puzzle);
    return summarise_inversions(puzzle);
}

std::vector<Goal> reachable_goals(const Board& board) {
    std::vector<Goal> goals;
    for (const Goal goal : {Goal::blank_last, Goal::blank_first, Goal::ordered, Goal::snail}) {
        if (board.is_numbered() && is_solvable(Puzzle(board, goal))) goals.push_back(goal);
    }
    return goals;
}

Board make_solvable(const Puzzle& puzzle) {
    const Board& board = puzzle.board();
    if (is_solvable(puzzle)) return board;
    std::vector<Label> labels = board.labels();
    if (is_line(puzzle.shape())) {
        // Any numbering that fits the goal gives an order that does.
        const Position position = puzzle.is_numbered() ? to_position(puzzle) : any_numbering(to_pattern(puzzle));
        for (int cell = 0; cell < puzzle.shape().cells(); ++cell) labels[position.tiles[cell]] = board.labels()[cell];
        std::erase(labels, board.blank());
        labels.insert(labels.begin() + board.blank_cell(), board.blank());
    } else {
        swap_last_tiles(labels, board.blank_cell());
    }
    return board.rearranged(std::move(labels));
}

}  // namespace taquin

#include "textbook/textbook_options.hpp"

#include <algorithm>

#include "puzzle/symmetry.hpp"
#include "taquin/error.hpp"
#include "textbook/textbook.hpp"

namespace taquin {

namespace {

std::vector<std::vector<int>> by_goal_cell(const std::vector<std::vector<Label>>& partition, const Board& goal) {
    std::vector<std::vector<int>> groups;
    std::vector<bool> used(goal.labels().size());
    for (const std::vector<Label>& labels : partition) {
        groups.emplace_back();
        for (const Label label : labels) {
            const auto cell = static_cast<std::size_t>(std::ranges::find(goal.labels(), label) - goal.labels().begin());
            const std::string names = "the partition names " + std::to_string(label);
            if (cell == used.size()) throw Error(names + ", which is no tile of this board");
            if (label == goal.blank()) throw Error(names + ", which is the blank");
            if (used[cell]) throw Error(names + " twice");
            used[cell] = true;
            groups.back().push_back(static_cast<int>(cell));
        }
    }
    return groups;
}

}  // namespace

TextbookOptions textbook_options(const Puzzle& puzzle, const SolveOptions& options, std::uint64_t memory) {
    const Heuristic heuristic =
        options.heuristic.value_or(options.partition.empty() ? Heuristic::conflicts : Heuristic::tables);
    TextbookOptions textbook{options.method, options.metric, heuristic, by_goal_cell(options.partition, puzzle.goal()),
                             memory};
    textbook.weight = options.weight.value_or(textbook.weight);
    textbook.slots = options.slots;
    textbook.trace = options.trace;
    textbook.own_heuristic = options.own_heuristic;
    textbook.labels = puzzle.goal().labels();
    check_textbook_options(puzzle.shape(), to_position(puzzle).home(), textbook);
    return textbook;
}

std::uint64_t most_bytes(Shape shape, const TextbookOptions& options) {
    constexpr std::uint64_t bytes_for_9_cells = 32 << 20;
    if (options.method == Method::idastar && options.heuristic != Heuristic::tables) return 0;
    return shape.cells() <= 9 ? std::min(bytes_for_9_cells + options.slots * sizeof(std::uint64_t), options.memory)
                              : options.memory;
}

}  // namespace taquin

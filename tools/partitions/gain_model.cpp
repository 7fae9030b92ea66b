#include "gain_model.hpp"

#include <functional>

#include "bounds/patterns/pattern_table.hpp"
#include "puzzle/random.hpp"

namespace taquin::tools {

namespace {

void for_each_part(CellMask group, const std::function<void(CellMask)>& visit) {
    for (CellMask part = group; part != 0; part = (part - 1) & group) {
        if (std::popcount(part) <= 3) visit(part);
    }
}

}  // namespace

GainModel::GainModel(Shape shape, int home) : shape_(shape), home_(home), boards_(600) {
    Random random(1);
    for (Position& board : boards_) {
        // Most of a search is spent about halfway to the goal.
        board = Position::goal(shape, home);
        for (int steps = shape.cells() * static_cast<int>(5 + random.below(60)); steps > 0; --steps)
            board.apply(all_moves[random.below(4)]);
    }
}

double GainModel::gain(CellMask group) {
    const auto [known, is_new] = gain_.try_emplace(group);
    if (is_new) for_each_part(group, [&, &sum = known->second](CellMask part) { sum += added(part); });
    return known->second;
}

double GainModel::measure(CellMask group) {
    std::shared_ptr<const GroupIndex>& index = indexes_[std::popcount(group)];
    if (!index) index = std::make_shared<GroupIndex>(shape_, std::popcount(group));
    Budget unlimited;
    const PatternTable table{index, group, home_,
                             std::make_shared<Pages>(*build_pattern_bits(*index, group, home_, 1, unlimited))};
    int sum = 0;
    for (const Position& board : boards_) sum += table.locate(board).distance - manhattan_distance(board, group);
    return sum / static_cast<double>(boards_.size());
}

double GainModel::added(CellMask part) {
    if (const auto known = added_.find(part); known != added_.end()) return known->second;
    double mean = measure(part);
    for_each_part(part, [&](CellMask smaller) { mean -= smaller == part ? 0 : added(smaller); });
    return added_[part] = mean;
}

}  // namespace taquin::tools

#include "bounds/labels/label_bound.hpp"

#include <limits>

namespace taquin::labels {

LabelBound::LabelBound(const Position& pattern, Metric metric, std::span<const Abstraction> abstractions,
                       std::vector<std::shared_ptr<const Pages>> tables)
    : shape_(pattern.shape),
      wanted_(pattern.wanted),
      names_(shape_.cells() + 1),
      neighbours_(shape_.cells()),
      blank_moves_(shape_.cells()),
      steps_per_move_(metric == Metric::single ? 1 : std::max(shape_.rows, shape_.cols) - 1),
      tables_(std::move(tables)) {
    std::vector<std::size_t> counts(names_.size());
    for (int cell = 0; cell < shape_.cells(); ++cell) {
        for (const Move move : all_moves) neighbours_[cell][static_cast<int>(move)] = neighbour(shape_, cell, move);
        const int row = cell / shape_.cols;
        const int col = cell % shape_.cols;
        const int runs = (row != pattern.home() / shape_.cols ? 1 : 0) + (col != pattern.home() % shape_.cols ? 1 : 0);
        if (pattern.places_blank())
            blank_moves_[cell] = metric == Metric::single ? cell_distance(shape_, cell, pattern.home()) : runs;
        ++counts[pattern.tiles[cell]];
        if (wanted_[cell] == any_tile || wanted_[cell] == pattern.home()) continue;
        Name& name = names_[wanted_[cell]];
        if (name.goal_cells.empty()) name = {.top = row, .left = col, .is_loose = true};
        name.goal_cells.push_back(cell);
        name.left = std::min(name.left, col);
        name.right = std::max(name.right, col);
        name.bottom = row;
    }
    for (const Abstraction& abstraction : abstractions) {
        const bool adds_up = abstraction.cost == Abstraction::Cost::own_steps;
        const std::vector<std::int64_t> strides = abstraction.strides(pattern);
        for (std::size_t member = 0; member < abstraction.names.size(); ++member) {
            Name& name = names_[abstraction.names[member]];
            name.strides.resize(abstractions.size());
            name.strides[distances_.size()] = strides[member];
            name.is_loose &= !adds_up;
        }
        adding_ += adds_up ? 1 : 0;
        distances_.push_back(tables_[distances_.size()]->as<std::uint8_t>().data());
    }
    for (std::size_t tile = 0; tile < names_.size(); ++tile) {
        Name& name = names_[tile];
        name.has_spares = counts[tile] > name.goal_cells.size();
        if (name.is_loose && name.has_spares) fixed_steps_ += static_cast<int>(name.goal_cells.size());
    }
}

int LabelBound::steps(int tile, int cell) const {
    constexpr std::size_t most_cells_to_scan = 8;
    const Name& name = names_[tile];
    // Any of the tiles may be a spare one, so all that is sure is a step for each goal cell that lacks its tile.
    if (name.has_spares) return wanted_[cell] == tile ? -1 : 0;
    if (wanted_[cell] == tile) return 0;
    if (name.goal_cells.size() > most_cells_to_scan) {
        const int row = cell / shape_.cols;
        const int col = cell % shape_.cols;
        return std::max(std::abs(row - std::clamp(row, name.top, name.bottom)) +
                            std::abs(col - std::clamp(col, name.left, name.right)),
                        1);
    }
    int nearest = std::numeric_limits<int>::max();
    for (const int goal : name.goal_cells) nearest = std::min(nearest, cell_distance(shape_, cell, goal));
    return nearest;
}

LabelBound::Board::Board(const LabelBound& bound, const Position& position)
    : of_(bound), position_(position), entries_(bound.distances_.size()), loose_(bound.fixed_steps_) {
    if (!entries_.empty()) held_.resize(of_.names_.size());
    for (int cell = 0; cell < position.shape.cells(); ++cell) {
        const int tile = position.tiles[cell];
        if (of_.names_[tile].is_loose) loose_ += of_.steps(tile, cell);
        if (!entries_.empty()) held_[tile] |= only(cell);
    }
    for (const Cells cells : held_) {
        const Name& name = of_.names_[ranks_.size()];
        ranks_.push_back(name.strides.empty() ? 0 : rank_of(cells));
        for (std::size_t table = 0; table < name.strides.size(); ++table)
            entries_[table] += ranks_.back() * name.strides[table];
    }
    value_ = of_.value(entries_, {.blank = position.blank}, loose_);
}

}  // namespace taquin::labels

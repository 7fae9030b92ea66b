#include "bounds/conflict_board.hpp"

namespace taquin {

ConflictBoard::ConflictBoard(const Position& position)
    : lines_{position.shape.rows, position.shape.cols},
      strides_{position.shape.cols, 1},
      blank_lines_{position.blank / position.shape.cols, position.blank % position.shape.cols},
      blank_(position.blank),
      bound_(manhattan_distance(position)) {
    const int cols = position.shape.cols;
    goals_.reserve(position.tiles.size());
    for (const int tile : position.tiles) {
        goals_.push_back({static_cast<std::int16_t>(tile / cols), static_cast<std::int16_t>(tile % cols)});
    }
    goals_[blank_] = no_goal;
    for (const int axis : {0, 1}) {
        leaving_[axis].resize(lines_[axis]);
        for (int line = 0; line < lines_[axis]; ++line) {
            leaving_[axis][line] = count_leaving(axis, line);
            bound_ += 2 * leaving_[axis][line];
        }
    }
}

}  // namespace taquin

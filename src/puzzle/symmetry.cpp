#include "puzzle/symmetry.hpp"

#include <algorithm>

#include "puzzle/pattern.hpp"

namespace taquin {

int Symmetry::operator()(Shape shape, int cell) const {
    const int row = flip_rows ? shape.rows - 1 - cell / shape.cols : cell / shape.cols;
    const int col = flip_cols ? shape.cols - 1 - cell % shape.cols : cell % shape.cols;
    return transpose ? col * shape.rows + row : row * shape.cols + col;
}

Move Symmetry::operator()(Move move) const {
    if (is_vertical(move) ? flip_rows : flip_cols) move = opposite(move);
    // Up and left trade places, and so do down and right.
    return transpose ? static_cast<Move>(static_cast<unsigned>(move) ^ 2U) : move;
}

Path Symmetry::operator()(Path path) const {
    std::array<Move, 4> images = all_moves;
    for (Move& image : images) image = (*this)(image);
    for (Move& move : path) move = images[static_cast<std::size_t>(move) % 4];
    return path;
}

Position Symmetry::operator()(const Position& position) const {
    const Shape shape = position.shape;
    Position image{(*this)(shape), std::vector<int>(position.tiles.size()), (*this)(shape, position.blank)};
    for (int cell = 0; cell < shape.cells(); ++cell) {
        image.tiles[(*this)(shape, cell)] = (*this)(shape, position.tiles[cell]);
    }
    return image;
}

Symmetry normalising_symmetry(Shape shape, int home) {
    Symmetry symmetry{2 * (home / shape.cols) >= shape.rows, 2 * (home % shape.cols) >= shape.cols, false};
    const int flipped = symmetry(shape, home);
    symmetry.transpose =
        shape.rows == shape.cols ? flipped / shape.cols > flipped % shape.cols : shape.cols > shape.rows;
    return symmetry;
}

Position to_position(const Puzzle& puzzle) {
    if (!puzzle.is_numbered()) return simplified(to_pattern(puzzle));
    const std::vector<Label>& goal = puzzle.goal().labels();
    std::vector<int> goal_cell(goal.size() + 1);
    for (int cell = 0; cell < puzzle.shape().cells(); ++cell) goal_cell[goal[cell]] = cell;
    Position position{puzzle.shape(), puzzle.board().labels(), puzzle.board().blank_cell()};
    for (int& tile : position.tiles) tile = goal_cell[tile];
    return position;
}

NormalForm::NormalForm(const Puzzle& puzzle) : position(to_position(puzzle)) {
    if (position.is_pattern()) return;
    symmetry = normalising_symmetry(position.shape, position.home());
    position = symmetry(position);
}

}  // namespace taquin

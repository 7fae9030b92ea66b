#include "nets/layout.hpp"

#include <algorithm>

namespace taquin::learned {

namespace {

int displacement_code(Shape shape, int from, int to) {
    const int down = std::clamp(to / shape.cols - from / shape.cols, -reach, reach);
    const int right = std::clamp(to % shape.cols - from % shape.cols, -reach, reach);
    return (down + reach) * (2 * reach + 1) + right + reach;
}

constexpr int slot(int number) { return bias_features + number * code_count; }

/// Numbers the cells so that those of a smaller square come first.
int square_order(int row, int col) { return row > col ? row * row + col : col * col + col + row; }

}  // namespace

Tiles to_tiles(const Position& position) {
    Tiles tiles{};
    std::ranges::copy(position.tiles, tiles.begin());
    return tiles;
}

Layout::Layout(Shape shape, int home)
    : shape_(shape), home_(home), taps_(cells()), windows_of_(cells()), steps_(cells()) {
    add_biases();
    for (int cell = 0; cell < cells(); ++cell) add_taps(cell);
    for (int cell = 0; cell < cells(); ++cell) {
        for (const Move move : all_moves) steps_[cell][static_cast<int>(move)] = make_step(cell, move);
    }
    for (int tile = 0; tile < cells(); ++tile) {
        for (int cell = 0; cell < cells(); ++cell) {
            const int code = tile == home ? blank_code : displacement_code(shape, cell, tile);
            const int distance = tile == home ? 0 : cell_distance(shape, cell, tile);
            placements_.push_back({static_cast<std::uint8_t>(code), static_cast<std::uint8_t>(distance)});
        }
    }
}

// A window's bias is a sum of features that say where it lies: how far from each edge, and from the blank's home.
void Layout::add_biases() {
    int next = 1;
    const auto reserve = [&next](int count) { return std::exchange(next, next + count); };
    const auto [rows, cols] = shape_;
    const int home_row = home_ / cols;
    const int home_col = home_ % cols;

    const int edges = reserve(4 * max_side);
    const int to_home = reserve(code_count);
    for (int cell = 0; cell < cells(); ++cell) {
        const int row = cell / cols;
        const int col = cell % cols;
        biases_.push_back({edges + row, edges + 2 * max_side - (rows - row), edges + 2 * max_side + col,
                           edges + 4 * max_side - (cols - col), to_home + displacement_code(shape_, cell, home_)});
    }

    const auto add_lines = [&](int count, int length, int home_line) {
        const int first = reserve(5 * max_side);
        for (int line = 0; line < count; ++line) {
            biases_.push_back({first + line, first + 2 * max_side - (count - line), first + 2 * max_side + length - 1,
                               first + 4 * max_side + line - home_line});
        }
    };
    add_lines(rows, cols, home_row);
    add_lines(cols, rows, home_col);

    const int whole = reserve(4 * max_side);
    biases_.push_back({whole + rows - 1, whole + max_side + cols - 1, whole + 2 * max_side + home_row,
                       whole + 3 * max_side + home_col});
}

void Layout::add_taps(int cell) {
    const auto [rows, cols] = shape_;
    const int row = cell / cols;
    const int col = cell % cols;
    for (int place = 0; place < 9; ++place) {
        const int centre_row = row + 1 - place / 3;
        const int centre_col = col + 1 - place % 3;
        if (centre_row < 0 || centre_row >= rows || centre_col < 0 || centre_col >= cols) continue;
        taps_[cell].push_back({centre_row * cols + centre_col, slot(place)});
    }
    taps_[cell].push_back({cells() + row, slot(9 + col)});
    taps_[cell].push_back({cells() + rows + col, slot(9 + max_side + row)});
    taps_[cell].push_back({cells() + rows + cols, slot(shared_slots + square_order(row, col))});
    for (const Tap& tap : taps_[cell]) windows_of_[cell][tap.window / 64] |= std::uint64_t{1} << tap.window % 64;
}

Layout::Step Layout::make_step(int blank, Move move) const {
    Step step{neighbour(shape_, blank, move), {}};
    if (step.to == no_cell) return step;
    for (const Tap& tap : taps_[blank]) step.changes[pool(tap.window)].push_back({tap.window, tap.slot, 0});
    for (const Tap& tap : taps_[step.to]) {
        std::vector<Change>& changes = step.changes[pool(tap.window)];
        const auto shared = std::ranges::find(changes, tap.window, &Change::window);
        if (shared != changes.end()) {
            shared->left = tap.slot;
        } else {
            changes.push_back({tap.window, 0, tap.slot});
        }
    }
    return step;
}

}  // namespace taquin::learned

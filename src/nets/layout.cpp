#include "nets/layout.hpp"

#include <algorithm>

namespace taquin::learned {

namespace {

int offset_of(int line, int from) { return line - from + max_side - 1; }

}  // namespace

Tiles to_tiles(const Position& position) {
    Tiles tiles{};
    std::ranges::copy(position.tiles, tiles.begin());
    return tiles;
}

std::array<int, 5> patch_biases(Shape shape, int row, int col, int home, Sight sight) {
    const bool local = sight == Sight::local;
    const auto edge = [&](Move side, int way) {
        return feature::patch_edges + max_side * static_cast<int>(side) + (local ? std::min(way, 1) : way);
    };
    return {feature::patch_home + (local ? code_of(0, 0) : code_of(home / shape.cols - row, home % shape.cols - col)),
            edge(Move::up, row), edge(Move::down, shape.rows - 1 - row), edge(Move::left, col),
            edge(Move::right, shape.cols - 1 - col)};
}

Layout::Layout(Shape shape, int home, Sight sight, NextRun next)
    : shape_(shape), home_(home), sight_(sight), next_(next), taps_(cells()), windows_of_(cells()), changes_(cells()) {
    add_biases();
    for (int cell = 0; cell < cells(); ++cell) add_taps(cell);
    for (int cell = 0; cell < cells(); ++cell) {
        for (const Move move : all_moves) {
            const int to = taquin::neighbour(shape, cell, move);
            neighbours_[cell][static_cast<int>(move)] = static_cast<std::int8_t>(to);
            if (to != no_cell) changes_[cell][static_cast<int>(move)] = make_changes(cell, to);
        }
    }
    for (int tile = 0; tile < cells(); ++tile) {
        for (int cell = 0; cell < cells(); ++cell) placements_.push_back(make_placement(tile, cell));
    }
}

Layout::Placement Layout::make_placement(int tile, int cell) const {
    const auto [rows, cols] = shape_;
    const auto terms = [](auto... index) { return std::array{static_cast<std::uint16_t>(index)...}; };
    const int row = offset_of(cell / cols, home_ / cols);
    const int col = offset_of(cell % cols, home_ % cols);
    const bool local = sight_ == Sight::local;
    if (tile == home_) {
        return {{blank_code, blank_code},
                0,
                local ? terms(term::blank, term::blank, term::blank)
                      : terms(term::blank + row, term::blank + col, term::shape + pair_of(rows - 1, cols - 1))};
    }
    const int down = tile / cols - cell / cols;
    const int right = tile % cols - cell % cols;
    const int across = std::abs(next_ == NextRun::vertical ? right : down);
    const int along = std::abs(next_ == NextRun::vertical ? down : right);
    const int displacement =
        term::displacement + (next_ == NextRun::any ? pair_of(across, along) : across * max_side + along);
    return {{static_cast<std::uint8_t>(code_of(down, right)), static_cast<std::uint8_t>(code_of(right, down))},
            static_cast<std::uint8_t>(std::abs(down) + std::abs(right)),
            local ? terms(displacement, displacement, displacement)
                  : terms(term::passage + row * offset_count + row + down,
                          term::passage + col * offset_count + col + right, displacement)};
}

// A window's bias is a sum of features that say where it lies: how far from each edge, and from the blank's home.
void Layout::add_biases() {
    const auto [rows, cols] = shape_;
    const int home_row = home_ / cols;
    const int home_col = home_ % cols;
    for (int cell = 0; cell < cells(); ++cell) {
        const auto biases = next_ == NextRun::vertical ? patch_biases({cols, rows}, cell % cols, cell / cols,
                                                                      home_col * rows + home_row, sight_)
                                                       : patch_biases(shape_, cell / cols, cell % cols, home_, sight_);
        biases_.emplace_back(biases.begin(), biases.end());
    }
    if (sight_ == Sight::local) return;

    const auto add_lines = [&](int count, int length, int home_line, int home_place, NextRun axis) {
        for (int line = 0; line < count; ++line) {
            biases_.push_back({feature::line_edges + line, feature::line_edges + max_side + count - 1 - line,
                               feature::line_length + length - 1, feature::line_home + home_place,
                               feature::line_offset + offset_of(line, home_line)});
            if (next_ == axis) biases_.back().push_back(feature::line_ahead);
        }
    };
    add_lines(rows, cols, home_row, home_col, NextRun::horizontal);
    add_lines(cols, rows, home_col, home_row, NextRun::vertical);
}

void Layout::add_taps(int cell) {
    const auto [rows, cols] = shape_;
    const int row = cell / cols;
    const int col = cell % cols;
    for (int place = 0; place < 9; ++place) {
        const int centre_row = row + 1 - place / 3;
        const int centre_col = col + 1 - place % 3;
        if (centre_row < 0 || centre_row >= rows || centre_col < 0 || centre_col >= cols) continue;
        const int view = next_ == NextRun::vertical ? 1 : 0;
        const int seen = view == 0 ? place : place % 3 * 3 + place / 3;
        taps_[cell].push_back({centre_row * cols + centre_col, feature::patch_slots + seen * code_count, view});
    }
    if (sight_ == Sight::whole) {
        taps_[cell].push_back({cells() + row, feature::line_slots + col * code_count, 0});
        taps_[cell].push_back({cells() + rows + col, feature::line_slots + row * code_count, 1});
    }
    for (const Tap& tap : taps_[cell]) {
        for (WindowSet* windows : {&windows_of_[cell], &windows_in_[pool(tap.window)]})
            (*windows)[tap.window / 64] |= std::uint64_t{1} << tap.window % 64;
    }
}

Layout::Changes Layout::make_changes(int blank, int to) const {
    Changes changes;
    std::ptrdiff_t count = 0;
    for (int index = 0; index < 2; ++index) {
        for (const int cell : {blank, to}) {
            Sightings& sightings = cell == blank ? changes.entered : changes.left;
            for (const auto [window, slot, view] : taps_[cell]) {
                if (pool(window) != index) continue;
                const std::uint8_t* const known = changes.windows.data();
                const std::ptrdiff_t place = std::find(known, known + count, window) - known;
                count = std::max(count, place + 1);
                changes.windows[place] = window;
                sightings.slots[place] = slot;
                sightings.views[view][place] = UINT16_MAX;
            }
        }
        changes.ends[index] = count;
    }
    return changes;
}

}  // namespace taquin::learned

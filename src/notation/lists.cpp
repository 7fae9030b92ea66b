#include "notation/lists.hpp"

#include <algorithm>
#include <utility>

namespace taquin::notation {

/// Rows of one board share no label, and boards share nearly all; so a slip in either does not hide which they are.
bool Lists::repeats_first_row() {
    const std::size_t cells = draft_.labels().size();
    if (given_.shape ? std::cmp_not_equal(cells, given_.shape->cells()) : !square_of(cells)) return false;
    seen_.clear();
    for (const Label label : draft_.labels()) seen_.insert(label);
    const auto repeats = std::ranges::count_if(cells_.words(), [&](const Word& w) { return seen_.contains(w.label); });
    return given_.shape || 2 * static_cast<std::size_t>(repeats) > std::min(cells, cells_.words().size());
}

void Lists::deliver_flat() {
    try {
        collector_.add(line_, draft_.as_flat(given_));
    } catch (const Fault& fault) {
        collector_.add(fault);
    }
}

void Lists::deliver_cells() {
    std::optional<Fault> failure;
    boards_.clear();
    try {
        line_boards_.read(cells_, given_, boards_);
    } catch (const Fault& fault) {
        failure = fault;
    }
    for (Board& board : boards_) collector_.add(cells_.line(), std::move(board));
    if (failure) collector_.add(*failure);
}

void Lists::add_innermost(std::string_view text, std::size_t line) {
    if (state_ == State::failed) return;
    try {
        if (!has_rows() && is_game_id(text)) {
            state_ = State::boards;
            return collector_.add(line, line_boards_.read_one(text, line, given_));
        }
        cells_.read(text, line);
        const bool is_board = cells_.has_own_rows() || (is_packed(cells_, given_) && cells_.is_fenced());
        if (state_ == State::first_row && (is_board || repeats_first_row())) {
            deliver_flat();
            state_ = State::boards;
        }
        if (state_ == State::empty && is_board) state_ = State::boards;
        if (state_ == State::boards) return deliver_cells();

        if (state_ == State::empty) {
            draft_.clear();
            line_ = line;
        }
        if (cells_.words().empty()) throw Fault(line, "a list is empty");
        draft_.add_row(cells_.words(), line, cells_.rows().back().open_ended);
        state_ = state_ == State::empty ? State::first_row : State::rows;
    } catch (const Fault& fault) {
        collector_.add(fault);
        if (state_ != State::boards) state_ = State::failed;
    }
}

void Lists::end_group() {
    const State state = std::exchange(state_, State::empty);
    if (state != State::first_row && state != State::rows) return;
    const std::size_t cells = draft_.labels().size();
    if (state == State::first_row && given_.shape) return deliver_flat();
    try {
        if (const auto square = square_of(cells); state == State::first_row && square && cells >= 9) {
            throw Fault(line_, "this may be one row or a list of one flat board: give --size 1x" +
                                   std::to_string(cells) + " or --size " + size_text(*square));
        }
        collector_.add(line_, draft_.as_grid(given_));
    } catch (const Fault& fault) {
        collector_.add(fault);
    }
}

void Lists::add_alone(std::string_view text, std::size_t line) {
    // Its lines may be rows, as in "[1 2 3\n 4 0 5]", or only wrapped. With commas it is JSON, where they mean nothing.
    const auto read = [&](bool lines_are_rows) -> std::optional<Board> {
        std::string joined(text);
        std::ranges::replace(joined, '\n', lines_are_rows ? '/' : ' ');
        try {
            Board board = line_boards_.read_one(joined, line, given_);
            if (board.shape().cols > 1 || given_.shape) return board;
        } catch (const Fault&) {
        }
        return {};
    };
    const bool is_json = contains(text, ',');
    for (const bool lines_are_rows : {!is_json, is_json}) {
        if (std::optional<Board> board = read(lines_are_rows)) return collector_.add(line, std::move(*board));
    }
    try {
        cells_.read(text, line);
        deliver_cells();
    } catch (const Fault& fault) {
        collector_.add(fault);
    }
}

}  // namespace taquin::notation

#include "text/lists.hpp"

#include <algorithm>
#include <utility>

namespace taquin::notation {

bool Lists::first_row_fills_board() const {
    const std::size_t cells = draft_.labels().size();
    return given_.shape ? std::cmp_equal(cells, given_.shape->cells()) : square_of(cells).has_value();
}

/// Rows of one board share no label, and boards share nearly all; so a slip in either does not hide which they are.
bool Lists::repeats_first_row() {
    if (collector_.takes_alike() && given_.shape) return first_row_fills_board();
    seen_.clear();
    for (const Label label : draft_.labels()) seen_.insert(label);
    const bool is_numbered = std::cmp_equal(seen_.size(), draft_.labels().size()) && seen_.is_board(given_.blank);
    if (collector_.takes_alike() && !is_numbered) {
        // Rows with look-alike tiles do share labels, but only one of them has the blank.
        const auto is_blank = [](Label label) { return label == 0 || label == blank_mark; };
        return std::ranges::any_of(draft_.labels(), is_blank) &&
               std::ranges::any_of(cells_.words(), is_blank, &Word::label);
    }
    const auto repeats = std::ranges::count_if(cells_.words(), [&](const Word& w) { return seen_.contains(w.label); });
    return 2 * static_cast<std::size_t>(repeats) > std::min(draft_.labels().size(), cells_.words().size());
}

/// Quoted labels, as in ["12", "13", "14", "15"], can look like packed rows.
bool Lists::holds_packed_board() {
    if (!cells_.is_fenced() || !is_packed(cells_, given_)) return false;
    const Word& first = cells_.words().front();
    if (first.label == unreadable || first.label > max_cells) return true;
    return first.text.size() > 2 &&
           std::holds_alternative<Written>(as_numbered(line_boards_.read(cells_, given_).front()));
}

void Lists::deliver_flat() {
    collector_.add(line_, attempt(line_, [&] { return draft_.as_flat(given_); }));
}

void Lists::deliver_cells() {
    for (Outcome& outcome : line_boards_.read(cells_, given_)) collector_.add(cells_.line(), std::move(outcome));
}

bool Lists::expect_boards() {
    if (state_ == State::rows || (state_ == State::first_row && !first_row_fills_board())) return false;
    if (state_ == State::first_row) deliver_flat();
    state_ = State::boards;
    return true;
}

void Lists::add_string(std::string_view text, std::size_t line) {
    add_innermost(text, line);
    first_row_is_string_ = true;
}

void Lists::add_innermost(std::string_view text, std::size_t line) {
    if (state_ == State::failed) return;
    try {
        if (!has_rows() && is_game_id(text)) {
            state_ = State::boards;
            return collector_.add(line, line_boards_.read_one(text, line, given_));
        }
        cells_.read(text, line, given_.mark);
        const bool is_board = cells_.has_own_rows() || holds_packed_board();
        if ((is_board || (state_ == State::first_row && repeats_first_row())) && !expect_boards()) {
            if (is_board) throw Fault(line, "a whole board stands among the rows of another");
            if (!given_.shape && draft_.labels().size() > 4 && seen_.is_board(given_.blank)) {
                throw Fault(line_, "a list of flat boards that are not square needs ", Error::Field::size);
            }
        }
        if (state_ == State::boards) return deliver_cells();

        if (state_ == State::empty) {
            draft_.clear();
            line_ = line;
            first_row_is_string_ = false;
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
    if (state == State::first_row && (given_.shape || first_row_is_string_)) return deliver_flat();
    if (const auto square = square_of(cells); state == State::first_row && square && cells >= 9) {
        return collector_.add(Fault(line_, "this may be one row or a list of one flat board: give ", Error::Field::size,
                                    " 1x" + std::to_string(cells) + " or " + size_text(*square)));
    }
    collector_.add(line_, attempt(line_, [&] { return draft_.as_grid(given_); }));
}

void Lists::add_alone(std::string_view text, std::size_t line) {
    cells_.read(text, line, given_.mark);
    // Its lines may be rows, as in "[1 2 3\n 4 0 5]", or only wrapped. With commas it is JSON, where they mean nothing.
    if (!contains(text, ',') || !square_of(cells_.words().size())) cells_.take_lines_as_rows(given_.shape);
    deliver_cells();
}

}  // namespace taquin::notation

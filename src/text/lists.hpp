#pragma once

#include <cstddef>
#include <string_view>

#include "text/collector.hpp"
#include "text/label_set.hpp"
#include "text/line_boards.hpp"

namespace taquin::notation {

/// Reads lists nested to any allowed depth, as JSON, Python and NumPy write them, a board at a time.
/// An innermost list is a row or a flat board; a list of those is a board or a list of flat boards.
class Lists {
public:
    Lists(const Given& given, Collector& collector) : given_(given), collector_(collector) {}

    /// The text between the brackets of an innermost list.
    void add_innermost(std::string_view text, std::size_t line);
    /// A string that is more than a cell counts as one, but is never a board's only row.
    void add_string(std::string_view text, std::size_t line);
    /// A board in another form stands beside the innermost lists, so they are boards too. False if they cannot be.
    bool expect_boards();
    /// The list round the innermost ones has ended.
    void end_group();
    /// For an innermost list with none round it.
    void add_alone(std::string_view text, std::size_t line);

    bool has_rows() const { return state_ == State::first_row || state_ == State::rows; }
    void abandon() { state_ = State::empty; }

private:
    enum class State { empty, first_row, rows, boards, failed };

    bool first_row_fills_board() const;
    bool repeats_first_row();
    bool holds_packed_board();
    void deliver_flat();
    void deliver_cells();

    const Given& given_;
    Collector& collector_;
    State state_ = State::empty;
    std::size_t line_ = 0;
    bool first_row_is_string_ = false;
    Cells cells_;
    Draft draft_;
    LabelSet seen_;
    LineBoards line_boards_;
};

}  // namespace taquin::notation

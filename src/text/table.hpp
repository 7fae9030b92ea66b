#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "text/csv.hpp"
#include "text/record.hpp"

namespace taquin::notation {

/// Reads TSV or CSV that has a column for the board, or one for each of its cells.
class Table {
public:
    /// A line such as "Puzzle, easy" is a header only if rows follow.
    enum class Header { none, possible, certain };

    Table(const Given& given, Collector& collector)
        : given_(given), collector_(collector), records_(given, collector) {}

    Header read_header(std::string_view text);
    /// Whether this line, which follows a possible header, makes it one.
    bool is_first_row(std::string_view text);

    /// From now on all lines belong to the table.
    void open() { is_open_ = true; }
    bool is_open() const { return is_open_; }

    /// Both throw Fault where a quote is never closed.
    void take(std::string_view text, std::size_t line);
    void finish() const;

private:
    Header take_fields_as_header();
    bool gather_cell_columns();
    void fill_values();
    bool holds_board();
    bool spills() const;
    void read_row();

    const Given& given_;
    Collector& collector_;
    RecordReader records_;
    Csv csv_;
    bool is_open_ = false;
    std::size_t line_ = 0;
    std::string folded_;

    std::vector<std::string> header_;
    /// One for each column. After them come those that gather a column for each cell.
    std::vector<Value> values_;
    std::vector<std::size_t> cell_columns_;
    std::size_t cells_ = 0;
    /// The first that holds a board, or a part of one.
    std::size_t board_column_ = 0;
};

}  // namespace taquin::notation

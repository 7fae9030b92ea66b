#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "text/collector.hpp"
#include "text/fields.hpp"
#include "text/line_boards.hpp"

namespace taquin::notation {

/// A JSON object or a table's row has at most so many values.
inline constexpr std::size_t max_values = 100'000;

/// A named value of a JSON object or of a table's row.
struct Value {
    std::string name;
    Key key;
    bool present = false;
    /// Of a list, its items with a space after each.
    std::string text;
    bool is_list = false;
    List list;

    /// Keeps the name, and the memory.
    void clear();
    void add_item(std::string_view item, bool is_string);
};

/// Reads the values of one JSON object, or one row of a table, as a board.
class RecordReader {
public:
    RecordReader(const Given& given, Collector& collector) : given_(given), collector_(collector) {}

    /// Hands the collector the board, or its fault.
    void read(std::span<const Value> values, std::size_t line);

    /// How much the value looks like a board.
    Likeness likeness(const Value& value, const Given& given);

private:
    const Value& find_board(std::span<const Value> values, const Given& given);
    const Value* find_goal(std::span<const Value> values, const Given& given, bool is_alike);
    void refuse_hidden_goal(std::span<const Value> values, const Given& given);
    Outcome read_board(const Value& value, std::size_t line, const Given& given);
    Aim read_goal(const Value& value, std::size_t line, const Given& given);

    const Given& given_;
    Collector& collector_;
    const Value shared_{
        "board", {Field::board, Rank::own}, !collector_.shared_board().empty(), collector_.shared_board()};
    LineBoards boards_;
    Cells cells_;
};

}  // namespace taquin::notation

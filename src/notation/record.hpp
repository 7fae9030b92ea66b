#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "notation/collector.hpp"
#include "notation/line_boards.hpp"

namespace taquin::notation {

/// The named values of a JSON object or of a table's row, as text. An empty one is absent.
struct Record {
    std::string board;
    std::string rows;
    std::string cols;
    std::string goal;
    std::string blank;
    std::string notation;
    std::string metric;
    /// An answer has this in place of a board where its own input was bad.
    std::string error;
    std::optional<std::string> moves;

    /// Keeps the memory.
    void clear();
};

class RecordReader {
public:
    RecordReader(const Given& given, Collector& collector) : given_(given), collector_(collector) {}

    /// Hands the collector the record's board, or its fault.
    void read(Record& record, std::size_t line);

private:
    Given given_by(const Record& record) const;
    std::variant<Goal, Board> read_goal(const Record& record, std::size_t line, const Given& given);

    Given given_;
    Collector& collector_;
    LineBoards boards_;
};

}  // namespace taquin::notation

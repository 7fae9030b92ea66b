#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "notation/record.hpp"

namespace taquin::notation {

/// Reads TSV or CSV whose header has a `board` column.
class Table {
public:
    Table(const Given& given, Collector& collector) : collector_(collector), records_(given, collector) {}

    /// Returns whether the line is such a header. If so, all later lines belong to the table.
    bool read_header(std::string_view text);
    bool is_open() const { return !columns_.empty(); }

    /// Both throw Fault where a quote is never closed.
    void take(std::string_view text, std::size_t line);
    void finish() const;

private:
    using Column = std::string Record::*;

    void start_row();
    void split(std::string_view text, char delimiter);
    bool take_fields_as_header();
    void read_row();

    Collector& collector_;
    RecordReader records_;
    Record record_;
    /// Null for those that are ignored.
    std::vector<Column> columns_;
    char delimiter_ = 0;
    /// Whether the delimiters only show once the text is folded to ASCII.
    bool folds_ = false;
    std::string folded_;

    // The row being read, which goes on over several lines inside quotes.
    std::vector<std::string> fields_;
    std::size_t line_ = 0;
    bool in_quotes_ = false;
};

}  // namespace taquin::notation

// The layers of the reader, from the bottom:
//
//   Lines      bytes to lines of UTF-8
//   Cells      a line, or a JSON list, to rows of words
//   Draft      rows of cells to a Board, or to the reason why not
//   LineBoards, Passage, Brackets, Table
//              the forms: boards on one line, over several lines, in nested brackets or JSON, and in a table
//   Stated     what the fields of an object or a table, and the labels of a text, say about a board
//   Collector  boards to entries, with their captions and goals

#pragma once

#include <cstddef>
#include <exception>
#include <optional>
#include <string>
#include <string_view>

#include "text/brackets.hpp"
#include "text/lines.hpp"
#include "text/passage.hpp"
#include "text/table.hpp"

namespace taquin::notation {

/// Sends each line to its form.
class Forms {
public:
    Forms(ReadOptions options, Purpose purpose);
    Forms(const Forms&) = delete;
    Forms& operator=(const Forms&) = delete;

    // As those of Reader.
    void feed(std::string_view bytes);
    void finish();
    std::optional<Entry> next();

private:
    /// What becomes of the rest of a line whose start has been read.
    enum class Rest { none, in_brackets, ignored };

    /// A line whose meaning the next one tells.
    struct Held {
        enum class Kind {
            header,     ///< Of a table, or else a title.
            statement,  ///< As "Blank:", with its value below.
            zeros,      ///< "0 0", which may end the input and nothing else.
        };

        Kind kind;
        std::size_t line;
        std::string text;
    };

    bool advance();
    void end_input(std::size_t line);
    void take_line(std::string_view text, std::size_t line);
    bool resolve_held(std::string_view text, std::size_t line);
    bool take_header(std::string_view text, std::size_t line);
    void open_table();
    void take_text(std::string_view text, std::string_view plain, std::size_t line);
    bool take_words(std::string_view plain, std::size_t line);
    void take_labels(LabelLine labels, std::size_t line);
    void take_caption(const Caption& caption, std::size_t line);
    void take_board(std::string_view text, std::size_t line);
    void take_cells();
    void add_bad_line(const Fault& fault);
    bool is_stray(const LabelLine& labels, std::string_view plain) const;
    bool is_whole() const;
    bool is_in_brackets(std::string_view text, std::size_t line);
    void take_in_brackets(std::string_view text, std::size_t line, bool ends_line);

    /// What the options say; what the text has stated so far; and the two together, which the forms go by.
    std::string mark_;
    Given options_;
    Stated stated_;
    Given given_;

    Lines lines_;
    Collector collector_;
    Passage passage_;
    Brackets brackets_;
    Table table_;
    LineBoards line_boards_;

    std::string folded_;
    Cells cells_;

    std::optional<Held> held_;
    /// For the message, if no board is found.
    std::optional<std::size_t> walled_line_;
    Rest rest_ = Rest::none;
    bool one_value_a_line_ = false;
    bool after_gap_ = false;
    bool finished_ = false;
    bool ended_ = false;
    std::exception_ptr failure_;
};

}  // namespace taquin::notation

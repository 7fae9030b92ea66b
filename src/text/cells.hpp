#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "taquin/board.hpp"
#include "text/speller.hpp"
#include "text/text.hpp"

namespace taquin::notation {

/// In place of a label: a cell that marks the blank, such as `x`.
inline constexpr Label blank_mark = -1;
/// In place of a label: a word that is neither a number nor a mark.
inline constexpr Label unreadable = -2;

/// Of a packed board, a character a cell: in hexadecimal, and in digits alone.
inline constexpr std::size_t max_packed_cells = 16;
inline constexpr std::size_t max_decimal_cells = 10;

/// What stands between separators. An empty cell is an empty word.
struct Word {
    std::string_view text;
    Label label = unreadable;

    /// Whether it could be several cells, one a character.
    bool is_packable() const;
    /// Its first hexadecimal digit above 9, or 0.
    char letter() const;
    /// If it is one letter, the capital; if it is `?`, that; else 0.
    char symbol() const {
        if (label >= 0 && label <= 9) return 0;
        if (text.size() != 1 || (!is_letter(text[0]) && text[0] != '?')) return 0;
        return text[0] >= 'a' ? static_cast<char>(text[0] - 'a' + 'A') : text[0];
    }
    /// Whether it is a cell of some board, numbered or not.
    bool is_cell() const { return label != unreadable || symbol() != 0; }
};

Label read_label(std::string_view word);
/// Of one character of a packed word.
Label packed_label(char c);

/// Where the comment starts, or the size. A spreadsheet's error, such as #REF!, is a bad cell and no comment.
std::size_t comment_start(std::string_view text);

/// Cells that are apart already, as those of a JSON list are.
struct List {
    /// A cell, or a string that may hold a row. It lies in a text that is kept beside the list.
    struct Item {
        std::size_t start = 0;
        std::size_t size = 0;
        bool is_string = false;
        bool ends_row = false;
    };

    std::vector<Item> items;
    bool nested = false;
};

/// One line, cut into rows of words. The words point into the line, or into this object.
class Cells {
public:
    struct Row {
        /// One past its last word.
        std::size_t end = 0;
        /// It ends with a separator, which hides an empty cell if the row is one short.
        bool open_ended = false;
    };

    /// `mark` is one more way to write the blank. Both throw Fault if there are more words than any board has.
    void read(std::string_view text, std::size_t line, std::string_view mark = {});
    void read(std::string_view text, const List& list, std::size_t line, std::string_view mark);

    /// Makes rows of the lines of a flat text, if they are equally long and fit `shape`.
    bool take_lines_as_rows(std::optional<Shape> shape);

    std::size_t line() const { return line_; }
    std::span<const Word> words() const { return words_; }
    std::span<const Row> rows() const { return rows_; }
    bool is_readable() const;

    /// The line shows where its rows end, so it is no flat list.
    bool has_own_rows() const { return rows_.size() > 1 || nested_; }
    /// It is drawn between two bars.
    bool is_bordered() const { return bordered_; }
    /// It has quotes, bars or semicolons, any of which may set packed rows apart.
    bool is_fenced() const { return fenced_; }
    /// The line, if only spaces part its words, so that they may stand in columns.
    std::string_view spaced_text() const { return spaced_text_; }

    /// From the `#` on, or nothing.
    std::string_view comment() const { return comment_; }
    /// The comment stands where a row would start.
    bool comment_starts_row() const { return comment_starts_row_; }

private:
    void clear();
    void split(std::string_view text, unsigned between_rows, unsigned between_cells);
    void add(std::string_view word);
    void end_row(bool open_ended);

    Speller speller_;
    std::string strings_;
    std::size_t line_ = 0;
    std::vector<Word> words_;
    std::vector<Row> rows_;
    /// How many words stand before each line break.
    std::vector<std::size_t> line_ends_;
    std::string_view spaced_text_;
    std::string_view comment_;
    bool nested_ = false;
    bool bordered_ = false;
    bool fenced_ = false;
    bool comment_starts_row_ = false;
};

}  // namespace taquin::notation

#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "taquin/board.hpp"

namespace taquin::notation {

/// In place of a label: a cell that marks the blank, such as `x`.
inline constexpr Label blank_mark = -1;
/// In place of a label: a word that is neither a number nor a mark.
inline constexpr Label unreadable = -2;

inline constexpr std::size_t max_packed_cells = 10;

/// What stands between separators. An empty cell is an empty word.
struct Word {
    std::string_view text;
    Label label = unreadable;

    /// Whether it could be several cells, one a character.
    bool is_packable() const;
};

Label read_label(std::string_view word);

/// One line, cut into rows of words. The words point into the line, or into this object.
class Cells {
public:
    struct Row {
        /// One past its last word.
        std::size_t end = 0;
        /// It ends with a separator, which hides an empty cell if the row is one short.
        bool open_ended = false;
    };

    /// Throws Fault if there are more words than any board has.
    void read(std::string_view text, std::size_t line);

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

    /// From the `#` on, or nothing.
    std::string_view comment() const { return comment_; }
    /// The comment stands where a row would start.
    bool comment_starts_row() const { return comment_starts_row_; }

private:
    bool split(std::string_view text, unsigned between_rows, unsigned between_cells);
    void add(std::string_view word);

    std::string folded_;
    std::size_t line_ = 0;
    std::vector<Word> words_;
    std::vector<Row> rows_;
    std::string_view comment_;
    bool nested_ = false;
    bool bordered_ = false;
    bool fenced_ = false;
    bool comment_starts_row_ = false;
};

}  // namespace taquin::notation

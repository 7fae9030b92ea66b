#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "taquin/board.hpp"
#include "text/cells.hpp"
#include "text/fault.hpp"

namespace taquin::notation {

/// What is known about a board from outside its cells.
struct Given {
    /// One side may be 0, for unknown.
    std::optional<Shape> shape;
    std::optional<Label> blank;
    /// One more way to write the blank, or nothing.
    std::string_view mark;
    /// Where `shape` comes from, for messages. Null for the caller's option.
    const char* source = nullptr;
    /// `shape` is that of the caller's goal, so a board with a goal of its own may have another.
    bool shape_is_of_goal = false;

    Error about_size(const std::string& before, const std::string& after) const {
        return source != nullptr ? Error(before + source + after) : Error(before, Error::Field::size, after);
    }
};

/// A board as the input has it.
struct Written {
    Board board;
    /// A mark or a field says which cell is the blank. Else its labels do, unless it is the goal of another board.
    bool names_blank = false;
    /// Why it is no numbered board, which is a fault unless its goal is none either.
    std::shared_ptr<const Fault> slip = nullptr;
};

/// A board, or why there is none.
using Outcome = std::variant<Written, Fault>;

/// An Error that names no line is put on this one.
template <class Read>
Outcome attempt(std::size_t line, Read read) {
    try {
        return read();
    } catch (const Fault& fault) {
        return fault;
    } catch (const Error& error) {
        return Fault(line, error);
    }
}

/// For where no goal can excuse a slip.
Outcome as_numbered(Outcome outcome);

std::optional<Shape> square_of(std::size_t cells);

/// Why a word is no cell.
Fault unreadable_word(const Word& word, std::size_t line);

/// Rows of cells on their way to a Board. Every form ends here, so all share these checks and their messages.
/// Whatever is wrong is thrown as a Fault.
class Draft {
public:
    void clear();
    void add_row(std::span<const Label> labels, std::size_t line, bool open_ended = false);
    void add_row(std::span<const Word> words, std::size_t line, bool open_ended = false);
    void add_packed_row(const Word& word, std::size_t line);
    /// If the last row is one short, the blank stands before this cell of it, and not at its end.
    void place_gap(std::size_t cell) { rows_.back().gap = cell; }
    /// The last row ends with cells that `Word::symbol` gives as these.
    void note_symbols(std::string_view symbols);
    /// The last row has a tile written as this letter, or as none if it is 0.
    void note_letter(char letter);

    std::size_t rows() const { return rows_.size(); }
    std::span<const Label> labels() const { return labels_; }

    /// Takes the rows as the board's own.
    Written as_grid(const Given& given);
    /// Takes the cells as one list.
    Written as_flat(const Given& given);

private:
    struct Row {
        std::size_t end;
        std::size_t line;
        bool open_ended;
        std::optional<std::size_t> gap;
    };

    void end_row(std::size_t line, bool open_ended);
    void fill_gap(std::size_t row);
    std::string what_is_missing() const;
    Fault explain(const Error& error, Label blank) const;
    std::size_t width_of(std::size_t row) const { return rows_[row].end - (row == 0 ? 0 : rows_[row - 1].end); }
    std::size_t line_of(std::size_t cell) const;
    std::size_t first_bad_cell() const;
    Label label_of_mark(std::optional<Label> blank) const;
    Written to_numbered(Shape shape, std::optional<Label> blank);
    Written to_board(Shape shape, const Given& given);

    std::vector<Label> labels_;
    /// By cell, up to the last that is a letter or `?`.
    std::string symbols_;
    std::vector<Row> rows_;
    char letter_ = 0;
    std::size_t letter_line_ = 0;
};

}  // namespace taquin::notation

#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "notation/cells.hpp"
#include "notation/fault.hpp"
#include "taquin/board.hpp"

namespace taquin::notation {

/// What is known about a board from outside its cells.
struct Given {
    /// One side may be 0, for unknown.
    std::optional<Shape> shape;
    std::optional<Label> blank;
    /// Where `shape` comes from, for messages.
    const char* source = "--size";
};

/// A board, or why there is none.
using Outcome = std::variant<Board, Fault>;

template <class Read>
Outcome attempt(Read read) {
    try {
        return read();
    } catch (const Fault& fault) {
        return fault;
    }
}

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

    std::size_t rows() const { return rows_.size(); }
    std::span<const Label> labels() const { return labels_; }

    /// Takes the rows as the board's own.
    Board as_grid(const Given& given);
    /// Takes the cells as one list.
    Board as_flat(const Given& given);

private:
    struct Row {
        std::size_t end;
        std::size_t line;
        bool open_ended;
    };

    void end_row(std::size_t line, bool open_ended);
    void mark_end_of(std::size_t row);
    std::size_t width_of(std::size_t row) const { return rows_[row].end - (row == 0 ? 0 : rows_[row - 1].end); }
    std::size_t line_of(std::size_t cell) const;
    std::size_t first_bad_cell() const;
    Label label_of_mark(std::optional<Label> blank) const;
    Board to_board(Shape shape, std::optional<Label> blank);

    std::vector<Label> labels_;
    std::vector<Row> rows_;
};

}  // namespace taquin::notation

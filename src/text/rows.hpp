#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "text/line_boards.hpp"

namespace taquin::notation {

/// A line of cells whose meaning depends on the lines round it, with each way in which it could be read.
struct Row {
    std::size_t line = 0;
    /// In the pool of `Rows`: a label for each word, then, if it is one packed word, a label for each character.
    std::size_t first = 0;
    int words = 0;
    int digits = 0;
    /// As a size line; no cells if it cannot be one.
    Shape size;
    bool open_ended = false;
    /// The column in which it has no cell, though the row beside it has. That makes it open-ended too.
    std::optional<int> gap;
    /// A tile that is written as a letter, or 0.
    char letter = 0;
    /// By word, what `Word::symbol` gives; empty if that is 0 for all.
    std::string symbols;
    bool bordered = false;
    /// An empty line stands before it.
    bool after_gap = false;
    /// Its first cell is empty, which may be only a margin.
    bool indented = false;
    /// It fits no board, whatever comes next.
    bool hopeless = false;
    /// The boards of a line of several packed words.
    std::vector<Written> boards;
    /// Why it is hopeless, or why those words are no boards.
    std::unique_ptr<Fault> fault;
};

/// Which are the cells of a row.
enum class Spelling {
    words,
    indented,  ///< All words but an empty first one.
    packed,    ///< The characters of its one word.
};

/// The rows whose reading is not settled yet.
class Rows {
public:
    /// With `takes_alike`, letters and `?` may be cells.
    void add(const Cells& cells, const Given& given, bool after_gap, bool takes_alike);
    void drop_first(std::size_t count);

    std::size_t size() const { return rows_.size(); }
    std::size_t cells() const { return pool_.size(); }
    const Row& operator[](std::size_t row) const { return rows_[row]; }
    std::span<const Label> labels(std::size_t row, Spelling spelling = Spelling::words) const;

    /// Whether its first number is one more than that of the line before, or one less than that of the next.
    bool has_running_number(std::size_t row) const;
    /// Its number, if it could be the count of boards.
    std::optional<std::size_t> count_in(std::size_t row) const;

    /// Fills the draft with the rows from `first` to just before `end`.
    void copy(std::size_t first, std::size_t end, Spelling spelling, Draft& draft) const;

private:
    void find_gap(Row& row, std::string_view text);

    std::vector<Row> rows_;
    std::vector<Label> pool_;
    /// The first label and the width of the last row dropped.
    Label dropped_number_ = unreadable;
    int dropped_words_ = 0;
    /// The last row, if only spaces part its words.
    std::string spaced_text_;
    LineBoards line_boards_;
};

}  // namespace taquin::notation

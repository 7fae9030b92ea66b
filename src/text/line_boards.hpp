#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "text/cells.hpp"
#include "text/draft.hpp"
#include "text/label_set.hpp"

namespace taquin::notation {

/// Whether the words are packed boards or packed rows, rather than one cell each.
bool is_packed(const Cells& cells, const Given& given);

/// Whether each word is a packed row of one board, as in "413 026 758", and no cell repeats.
bool are_packed_rows(const Cells& cells);

/// Whether the text is a game ID of Simon Tatham's Fifteen, such as "3x2:5,1,4,2,0,3".
bool is_game_id(std::string_view text);

/// How much a value that may mean anything looks like a board.
struct Likeness {
    std::size_t cells = 0;
    /// Its cells make a board of some shape, which a few may do by chance.
    bool valid = false;
    /// It is too near to a board to be anything else.
    bool close = false;
    /// A `?` is among its cells, so it can only be a goal.
    bool partial = false;

    bool is_board_of(Shape shape) const { return (valid || partial) && std::cmp_equal(cells, shape.cells()); }
};

/// Reads text that needs no other line: a board with its rows, a flat one, packed ones, or a game ID.
class LineBoards {
public:
    /// One outcome for each board meant, so that a bad one keeps its place. They last until the next call.
    std::span<Outcome> read(const Cells& cells, const Given& given);
    /// For a value that holds one board.
    Outcome read_one(std::string_view text, std::size_t line, const Given& given);
    Outcome read_one(const Cells& cells, const Given& given);

    Likeness likeness(const Cells& cells, const Given& given);

private:
    Written read_numbers(const Cells& cells, const Given& given);
    void read_packed(const Cells& cells, const Given& given);
    Written read_game_id(std::string_view text, std::size_t line, const Given& given);

    Draft draft_;
    LabelSet seen_;
    std::vector<Outcome> outcomes_;
    std::string value_;
    Cells value_cells_;
};

}  // namespace taquin::notation

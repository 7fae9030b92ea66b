#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "notation/cells.hpp"
#include "notation/draft.hpp"

namespace taquin::notation {

/// Whether the words are packed boards or packed rows, rather than one cell each.
bool is_packed(const Cells& cells, const Given& given);

/// Whether the text is a game ID of Simon Tatham's Fifteen, such as "3x2:5,1,4,2,0,3".
bool is_game_id(std::string_view text);

/// Reads text that needs no other line: a board with its rows, a flat one, packed ones, or a game ID.
class LineBoards {
public:
    /// One outcome for each board meant, so that a bad one keeps its place. They last until the next call.
    std::span<Outcome> read(const Cells& cells, const Given& given);
    /// For a value that holds one board.
    Outcome read_one(std::string_view text, std::size_t line, const Given& given);

private:
    Board read_numbers(const Cells& cells, const Given& given);
    void read_packed(const Cells& cells, const Given& given);
    Board read_game_id(std::string_view text, std::size_t line, const Given& given);

    Draft draft_;
    std::vector<Outcome> outcomes_;
    std::string value_;
    Cells value_cells_;
};

}  // namespace taquin::notation

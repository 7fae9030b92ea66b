#pragma once

#include <string_view>

namespace taquin::notation {

/// What a JSON key, a table's column or a label in text stands for.
enum class Field {
    board,
    goal,
    size,
    rows,
    cols,
    blank,
    metric,
    moves,
    notation,
    id,
    walls,
    error,   ///< An answer has this in place of a board where its own input was bad.
    length,  ///< What an answer claims.
    answer,  ///< Whatever else taquin writes that may look like a board.
    other,
};

/// Of several names for one field, the first in this order wins.
enum class Rank {
    own,
    suffixed,  ///< As "Goal State".
    loose,     ///< As "target". It may well mean something else, so it counts only where its value fits.
};

struct Key {
    Field field = Field::other;
    Rank rank = Rank::loose;
};

/// Letter case, spaces, `_`, `-` and a trailing "state", "board" or "node" make no difference.
Key key_of(std::string_view name);

/// Whether the field says something about a board, and is none itself.
constexpr bool is_statement(Field field) { return field >= Field::size && field <= Field::walls; }

}  // namespace taquin::notation

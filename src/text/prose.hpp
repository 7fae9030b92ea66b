#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "taquin/board.hpp"
#include "text/fault.hpp"

// What tells words from cells. All of these take text that is folded to ASCII and trimmed.
namespace taquin::notation {

/// A border drawn across, a code fence, or a remark after //.
bool is_decoration(std::string_view text);

/// Whether it starts as a title does: with a word of two or more letters, or as "15-puzzle" does.
bool has_title_word(std::string_view text);
/// One past the last word that cannot be a cell.
std::size_t end_of_words(std::string_view text);
/// The most cells that stand side by side.
std::size_t longest_run(std::string_view text);
/// Whether one of its words is a packed board, or nearly so. A short one counts only if it has the cells of `shape`.
bool holds_packed_board(std::string_view text, std::optional<Shape> shape = {});
/// Whether cells would be lost if the text were taken for a title.
inline bool hides_cells(std::string_view text) { return longest_run(text) >= 2 || holds_packed_board(text); }

/// How many words it has, if each is a cell, a letter or `?`, and one is of the last two kinds. Else 0.
std::size_t count_lettered_cells(std::string_view text);
/// Whether it has such words, and a blank or `?` among them.
bool is_lettered_board(std::string_view text);

/// What programs write where they have nothing: `{}`, `[]`, `""`, `null`, `undefined` and the like.
bool is_empty_value(std::string_view text);
Fault no_board(std::string_view text, std::size_t line);

/// Two or more moves, and nothing else.
bool is_list_of_moves(std::string_view text);
/// As in "Level 1, snail goal".
std::optional<Goal> goal_in_title(std::string_view text);
/// A row of a maze, as "#1 2#", which reads as a comment.
bool is_walled(std::string_view text);
bool is_pddl(std::string_view text);

}  // namespace taquin::notation

#pragma once

#include <span>
#include <string_view>

#include "text/draft.hpp"

// Cells that make no numbered board may make one with look-alike tiles, letters or free cells. Whether they are meant
// so, or are a slip, is known only once they meet their goal.
namespace taquin::notation {

/// `labels` are the cells as a numbered board reads them, and `symbols` as `Word::symbol` gives them, or fewer.
/// Throws Error if they are no board.
Written read_alike(Shape shape, std::span<const Label> labels, std::string_view symbols, const Given& given);

/// A goal that is not numbered, with its blank and letters read as those of its board were. Throws Error.
Board goal_for(const Board& board, const Written& goal);

}  // namespace taquin::notation

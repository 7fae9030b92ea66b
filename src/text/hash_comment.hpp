#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "taquin/board.hpp"
#include "text/fault.hpp"

namespace taquin::notation {

/// Whether a comment holds only numbers and separators, so that its `#` may have been meant as the blank.
bool could_be_cells(std::string_view comment);

/// The fault, with a word on why the `#` near it did not count as a cell.
Fault with_hash_hint(const Fault& fault);

/// A comment that could be cells.
struct HashComment {
    std::size_t line = 0;
    std::string text;
    bool starts_row = false;

    /// Whether its cells and those of the board beside it make a larger board.
    bool completes(const Board& board, bool flat, bool packed) const;
    Fault fault() const;
};

}  // namespace taquin::notation

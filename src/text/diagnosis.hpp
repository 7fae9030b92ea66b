#pragma once

#include <cstddef>
#include <optional>

#include "text/spans.hpp"

namespace taquin::notation {

/// The rows that were most likely meant as one board, and why they are none.
struct Diagnosis {
    std::size_t start = 0;
    std::size_t end = 0;
    Fault fault;
};

/// Explains why no board starts at the row `stuck`. The culprit may include `before`, the span that ends there, since
/// the top of a bad grid can be a good one. This only words a refusal: no board is ever read by its guesses.
Diagnosis diagnose(const Rows& rows, const Given& given, std::size_t stuck, std::optional<Span> before);

}  // namespace taquin::notation

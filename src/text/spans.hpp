#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "text/label_set.hpp"
#include "text/rows.hpp"

namespace taquin::notation {

/// One way to read some consecutive rows.
struct Span {
    enum class Form {
        grid,      ///< A row a line.
        flat,      ///< All cells on one line, or one on each.
        numbered,  ///< A running number, then a flat board.
        several,   ///< Packed words that share a line.
        count,     ///< No board, but the count of all.
    };

    /// The size line if there is one; else the same as `first`.
    std::size_t start = 0;
    std::size_t first = 0;
    std::size_t end = 0;
    Form form = Form::grid;
    Spelling spelling = Spelling::words;
    Shape shape;
    /// How many empty lines cut through the board.
    int gaps = 0;
    /// Only its layout says that it is a board, for its labels may repeat.
    bool is_alike = false;
};

/// Finds the valid boards that start at a row.
class SpanFinder {
public:
    SpanFinder(const Rows& rows, const Given& given) : rows_(rows), given_(given) {}

    /// With `takes_alike`, also those that need not be numbered.
    const std::vector<Span>& find(std::size_t start, bool takes_alike);
    /// Whether rows yet to come could add to what `find` last found.
    bool wants_more() const { return wants_more_; }

private:
    void find_boards(Span span, std::optional<Shape> size);
    void find_grids(Span span, int width, std::optional<Shape> size);
    void find_alike(Span span, int width, std::optional<Shape> size);
    void find_numbered(Span span);
    bool choose_shape(Span& span, Shape lines, std::optional<Shape> size) const;

    const Rows& rows_;
    const Given& given_;
    LabelSet labels_;
    std::vector<Span> spans_;
    bool takes_alike_ = false;
    bool wants_more_ = false;
};

}  // namespace taquin::notation

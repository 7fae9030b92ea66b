#include "text/spans.hpp"

#include <algorithm>

namespace taquin::notation {
namespace {

Shape transposed(Shape shape) { return {shape.cols, shape.rows}; }

}  // namespace

const std::vector<Span>& SpanFinder::find(std::size_t start) {
    spans_.clear();
    wants_more_ = start + 1 >= rows_.size();
    if (start == rows_.size()) return spans_;

    find_boards({.start = start, .first = start}, given_.shape);
    find_numbered({.start = start, .first = start});
    const Shape size = rows_[start].size;
    if (size.cells() > 0 && start + 1 < rows_.size() &&
        (!given_.shape || given_.shape == size || given_.shape == transposed(size))) {
        find_boards({.start = start, .first = start + 1}, given_.shape.value_or(size));
    }
    return spans_;
}

void SpanFinder::find_boards(Span span, std::optional<Shape> size) {
    const Row& row = rows_[span.first];
    if (!row.boards.empty() && !row.fault) {
        const Shape shape = row.boards.front().board.shape();
        if (size.value_or(shape) == shape || size == transposed(shape)) {
            spans_.push_back({span.start, span.first, span.first + 1, Span::Form::several, Spelling::packed, shape});
        }
    }
    for (const Spelling spelling : {Spelling::words, Spelling::indented, Spelling::packed}) {
        const auto width = static_cast<int>(rows_.labels(span.first, spelling).size());
        if (width == 0) continue;
        span.spelling = spelling;
        find_grids(span, width, size);
        if (row.open_ended && spelling == Spelling::words) find_grids(span, width + 1, size);
    }
}

/// `lines` is how the cells are laid out in the text.
bool SpanFinder::choose_shape(Span& span, Shape lines, std::optional<Shape> size) const {
    const bool drawn = rows_[span.first].bordered;
    // A size line may have its sides in either order, and then the lines say which is which.
    const bool size_agrees = size == lines || (size == transposed(lines) && !given_.shape);
    span.form = Span::Form::grid;
    span.shape = lines;
    if (lines.cells() < 2) return false;
    if (drawn || (lines.rows > 1 && lines.cols > 1)) return !size || size_agrees;
    if (size_agrees) return true;

    if (lines.cols == 1 && !given_.shape) return false;
    if (!size) size = square_of(lines.cells());
    span.form = Span::Form::flat;
    span.shape = size.value_or(Shape{});
    return span.shape.cells() == lines.cells();
}

void SpanFinder::find_grids(Span span, int width, std::optional<Shape> size) {
    if (width == 1 && !size && !rows_[span.first].bordered) return;
    // In a sorted grid every row ends a valid board. Following them all would take quadratic time, and a board that
    // ends early needs a still taller one after it. So only these are kept.
    std::optional<Span> longest;
    std::optional<Span> second_longest;
    std::optional<Span> before_gap;
    labels_.clear();
    for (std::size_t r = span.first; !size || labels_.size() < size->cells(); ++r) {
        if (r == rows_.size()) {
            wants_more_ = true;
            break;
        }
        const std::span<const Label> labels = rows_.labels(r, span.spelling);
        const int missing = width - static_cast<int>(labels.size());
        const bool hides_blank =
            missing == 1 && rows_[r].open_ended && span.spelling != Spelling::packed && !labels.empty();
        if (missing != 0 && !(hides_blank && labels_.insert(blank_mark))) break;
        if (!std::ranges::all_of(labels, [this](Label label) { return labels_.insert(label); })) break;

        if (r > span.first && rows_[r].after_gap) {
            if (longest && longest->end == r) before_gap = longest;
            ++span.gaps;
        }
        span.end = r + 1;
        const Shape lines{static_cast<int>(span.end - span.first), width};
        if (labels_.is_board(given_.blank) && choose_shape(span, lines, size)) {
            second_longest = longest;
            longest = span;
        }
    }
    if (longest) spans_.push_back(*longest);
    if (second_longest) spans_.push_back(*second_longest);
    if (before_gap && second_longest && before_gap->end < second_longest->end) spans_.push_back(*before_gap);
}

void SpanFinder::find_numbered(Span span) {
    if (!rows_.has_running_number(span.first)) return;
    const std::span<const Label> labels = rows_.labels(span.first).subspan(1);
    const std::optional<Shape> shape = given_.shape ? given_.shape : square_of(labels.size());
    if (!shape || shape->cells() != static_cast<int>(labels.size())) return;
    labels_.clear();
    const bool distinct = std::ranges::all_of(labels, [this](Label label) { return labels_.insert(label); });
    if (!distinct || !labels_.is_board(given_.blank)) return;
    spans_.push_back({span.start, span.first, span.first + 1, Span::Form::numbered, Spelling::words, *shape});
}

}  // namespace taquin::notation

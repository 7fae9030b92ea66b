#include "text/spans.hpp"

#include <algorithm>

#include "taquin/reader.hpp"

namespace taquin::notation {
namespace {

Shape transposed(Shape shape) { return {shape.cols, shape.rows}; }

}  // namespace

const std::vector<Span>& SpanFinder::find(std::size_t start, bool takes_alike) {
    takes_alike_ = takes_alike;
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
        for (int full = width; full <= width + (row.open_ended && spelling == Spelling::words ? 1 : 0); ++full) {
            find_grids(span, full, size);
            if (takes_alike_) find_alike(span, full, size);
        }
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

/// Without a size, such a board is all the rows between two empty lines, or one long line.
void SpanFinder::find_alike(Span span, int width, std::optional<Shape> size) {
    const bool starts_block = span.start == 0 || rows_[span.start].after_gap || rows_[span.start - 1].words == 1;
    if (width == 1 && !size && !rows_[span.first].bordered) return;
    span.is_alike = true;
    int blanks = 0;
    bool may_lack_blank = given_.blank == largest_label;
    for (std::size_t r = span.first; r < rows_.size(); ++r) {
        const Row& row = rows_[r];
        const std::span<const Label> labels = rows_.labels(r, span.spelling);
        const int missing = width - static_cast<int>(labels.size());
        const Shape lines{static_cast<int>(r + 1 - span.first), width};
        if (row.hopeless || (missing != 0 && (missing != 1 || !row.open_ended || labels.empty()))) return;
        const auto is_blank = [this](Label label) { return label == blank_mark || label == given_.blank.value_or(0); };
        blanks +=
            missing + static_cast<int>(std::ranges::count_if(labels, is_blank) - std::ranges::count(row.symbols, 'X'));
        may_lack_blank = may_lack_blank || contains(row.symbols, '?') || contains(row.symbols, 'X');
        if (blanks > 1 || lines.cells() > (size ? size->cells() : max_cells)) return;

        span.end = r + 1;
        span.gaps += r > span.first && row.after_gap ? 1 : 0;
        const bool ends_block = span.end == rows_.size() || rows_[span.end].after_gap;
        const bool is_whole = size || (starts_block && ends_block) || (r == span.first && width > 4);
        if (is_whole && (blanks == 1 || may_lack_blank) && choose_shape(span, lines, size)) spans_.push_back(span);
        if (size ? lines.cells() == size->cells() : !starts_block || (ends_block && span.end < rows_.size())) return;
    }
    wants_more_ = true;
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

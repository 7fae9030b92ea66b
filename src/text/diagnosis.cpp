#include "text/diagnosis.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace taquin::notation {
namespace {

/// So many lines of one number each say enough.
constexpr std::size_t convincing_column = 1000;

void expect_numbered(const Written& written) {
    if (written.slip) throw Fault(*written.slip);
}

class Examiner {
public:
    Examiner(const Rows& rows, const Given& given) : rows_(rows), given_(given) {}

    Diagnosis examine(std::size_t start) {
        if (const std::size_t end = end_of_column(start); end > start) return {start, end, column_fault(start, end)};
        const std::size_t first = is_size_line(start) ? start + 1 : start;
        const Spelling spelling = rows_[first].digits > 0 ? Spelling::packed : Spelling::words;
        const std::size_t end = rows_[first].hopeless ? first + 1 : end_of_grid(first, spelling);
        try {
            check(start, first, end, spelling);
        } catch (const Fault& fault) {
            return {start, end, fault};
        }
        return {start,
                end,
                {rows_[start].line, "it is unclear where the boards from here on end: give ", Error::Field::size}};
    }

    /// The end of the run of lines that hold one cell each, or `start` if there is none.
    std::size_t end_of_column(std::size_t start) const {
        const auto is_cell = [this](std::size_t row) {
            return row < rows_.size() && rows_[row].words == 1 && !rows_[row].bordered && !rows_[row].hopeless;
        };
        const std::size_t most = given_.shape ? given_.shape->cells() : convincing_column;
        std::size_t end = start;
        Label largest = 0;
        for (; end < start + most && is_cell(end); ++end) largest = std::max(largest, rows_.labels(end).front());
        const std::size_t length = end - start;
        const bool headings = length <= 2 && end < rows_.size() && !is_cell(end);
        if (length < 2 || headings) return start;
        // Packed lines are equally long, or are far larger numbers than the labels of so short a column.
        const int digits = rows_[end - 1].digits;
        std::size_t as_long = 0;
        for (std::size_t row = start; row < end; ++row) as_long += rows_[row].digits == digits ? 1 : 0;
        const bool too_large =
            length < convincing_column && std::cmp_greater(largest, 4 * (given_.shape ? most : length));
        return (digits > 2 && as_long + 2 >= length) || (digits > 0 && too_large) ? start : end;
    }

    /// Whether this row and the next look like packed rows, rather than a count or a size and what follows it.
    bool starts_packed_grid(std::size_t row) const {
        const int width = rows_[row].digits;
        const int next = rows_[row + 1].digits;
        if (width > 2) return std::abs(width - next) <= 1;
        return width == 2 && next == 2 && (row + 2 == rows_.size() || rows_[row + 2].words == 1);
    }

private:
    bool is_size_line(std::size_t row) const {
        const Shape size = rows_[row].size;
        if (size.cells() == 0 || row + 1 == rows_.size()) return false;
        const Row& next = rows_[row + 1];
        if (rows_[row].words == 1) return !starts_packed_grid(row);
        const int width = std::max(next.words, next.digits);
        return width != 2 && (width == size.rows || width == size.cols || width == size.cells());
    }

    /// A row belongs to the grid unless it mostly repeats its labels. One of another width has to be more convincing.
    std::size_t end_of_grid(std::size_t first, Spelling spelling) {
        const auto width = static_cast<int>(rows_.labels(first, spelling).size());
        seen_.clear();
        std::size_t cells = 0;
        for (std::size_t row = first;; ++row) {
            if (row == rows_.size() || cells > max_cells) return row;
            const std::span<const Label> labels = rows_.labels(row, spelling);
            const auto repeats = std::ranges::count_if(labels, [this](Label label) { return seen_.contains(label); });
            const auto readable = std::ranges::count_if(labels, [](Label label) { return label != unreadable; });
            const bool complete =
                seen_.size() > 0 && seen_.is_board(given_.blank) && (row > first + 1 || square_of(cells));
            if (row > first && spelling == Spelling::packed && labels.empty()) {
                return rows_[row].hopeless && rows_[row].words == 1 && width < 9 ? row + 1 : row;
            }
            if (row > first && std::abs(std::ssize(labels) - width) > (rows_[row].open_ended ? 1 : 0)) {
                if (repeats > 0 || rows_[row].after_gap || (complete && readable < 2)) return row;
            } else if (2 * repeats > std::ssize(labels) || (complete && readable == 0)) {
                return row;
            }
            if (rows_[row].hopeless) return row + 1;
            for (const Label label : labels) seen_.insert(label);
            cells += labels.size();
        }
    }

    Fault column_fault(std::size_t start, std::size_t end) {
        if (!given_.shape) return {rows_[start].line, "a board written one cell a line needs ", Error::Field::size};
        try {
            rows_.copy(start, end, Spelling::words, draft_);
            expect_numbered(draft_.as_flat(given_));
        } catch (const Fault& fault) {
            return fault;
        }
        return {rows_[start].line, "these cells make no board"};
    }

    void check(std::size_t start, std::size_t first, std::size_t end, Spelling spelling) {
        const Row& row = rows_[first];
        if (rows_[end - 1].hopeless) throw Fault(*rows_[end - 1].fault);
        if (end == first + 1 && row.fault) throw Fault(*row.fault);
        if (first + 1 == rows_.size() && row.words == 1 && row.digits < 3) {
            throw Fault(row.line, "a lone cell is no board, and no board follows it");
        }
        const Given given = start < first ? sized_by(start, end - first) : given_;
        rows_.copy(first, end, spelling, draft_);
        if (end > first + 1 || row.bordered) {
            expect_numbered(draft_.as_grid(given));
        } else if (rows_.has_running_number(first) && square_of(row.words - 1)) {
            draft_.clear();
            draft_.add_row(rows_.labels(first).subspan(1), row.line);
            expect_numbered(draft_.as_flat(given));
        } else if (!given.shape && square_of(row.words - 1)) {
            throw Fault(row.line, counted(row.words, "cell") + " make no square board: give ", Error::Field::size,
                        "; or, if the first is a line's number, number two or more lines without a gap");
        } else {
            expect_numbered(draft_.as_flat(given));
        }
    }

    Given sized_by(std::size_t size_line, std::size_t height) const {
        const Shape size = rows_[size_line].size;
        const Shape other{size.cols, size.rows};
        if (!given_.shape)
            return {std::cmp_equal(height, size.cols) ? other : size, given_.blank, given_.mark, "the size above it"};
        if (given_.shape == size || given_.shape == other) return given_;
        throw Fault(rows_[size_line].line,
                    given_.about_size("this says " + size_text(size) + ", but ", " is " + size_text(*given_.shape)));
    }

    const Rows& rows_;
    const Given& given_;
    LabelSet seen_;
    Draft draft_;
};

}  // namespace

Diagnosis diagnose(const Rows& rows, const Given& given, std::size_t stuck, std::optional<Span> before) {
    Examiner examiner(rows, given);
    if (before) {
        // What passed for a count may be the first cell of a column, the first packed row, or a bad packed board.
        const bool after_count = before->form == Span::Form::count;
        if (after_count && (examiner.starts_packed_grid(0) || examiner.end_of_column(0) > 0))
            return examiner.examine(0);
        if (before->form == Span::Form::grid || before->form == Span::Form::flat) {
            if (Diagnosis longer = examiner.examine(before->start); longer.end > stuck) return longer;
        }
    }
    return examiner.examine(stuck);
}

}  // namespace taquin::notation

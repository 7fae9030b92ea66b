#include "text/alike.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "taquin/reader.hpp"

namespace taquin::notation {
namespace {

/// A tile among letters, and a mark of the blank among numbers.
constexpr Label x_label = letter_label('X');

bool has(const std::vector<Label>& labels, Label label) { return std::ranges::find(labels, label) != labels.end(); }
bool has_number(const std::vector<Label>& labels) {
    return std::ranges::any_of(labels, [](Label label) { return label > 0 && label <= max_cells; });
}

}  // namespace

Written read_alike(Shape shape, std::span<const Label> numbers, std::string_view symbols, const Given& given) {
    std::vector<Label> labels(numbers.begin(), numbers.end());
    if (std::ranges::max(labels) > max_cells) throw Error("a tile's number is at most 1,000,000");
    for (std::size_t cell = 0; cell < symbols.size(); ++cell) {
        if (symbols[cell] != 0) labels[cell] = symbols[cell] == '?' ? any_label : letter_label(symbols[cell]);
    }
    const bool is_partial = has(labels, any_label);
    Label blank = given.blank.value_or(0);
    // The largest label of a partial goal need not be that of its board.
    if (blank == largest_label) blank = is_partial || has(labels, blank_mark) ? 0 : std::ranges::max(numbers);

    const bool lone_x = std::ranges::count_if(labels, letter_of) == 1 && has_number(labels);
    if (equal_ignoring_case(given.mark, "x") || (lone_x && !has(labels, blank_mark) && !has(labels, blank)))
        std::ranges::replace(labels, x_label, blank_mark);
    const bool names_blank = has(labels, blank_mark) || (given.blank > 0 && has(labels, blank));
    std::ranges::replace(labels, blank_mark, blank);
    if (!is_partial && !has(labels, blank)) throw Error("the blank is missing: mark its cell with _ or 0");
    return {Board::with_alike(shape, std::move(labels), blank), names_blank};
}

Board goal_for(const Board& board, const Written& goal) {
    std::vector<Label> labels = goal.board.labels();
    Label blank = goal.board.blank();
    if (!has(board.labels(), x_label)) {
        if (!has(labels, blank)) std::ranges::replace(labels, x_label, blank);
    } else if (goal.names_blank && has_number(labels) && std::ranges::none_of(labels, letter_of)) {
        throw Error(
            "among numbers X marks the blank, but the board has a tile X: write the goal's blank as 0, or "
            "give that tile another letter");
    }
    if (board.is_numbered()) {
        for (Label& label : labels) {
            if (letter_of(label) != 0 && packed_label(letter_of(label)) > 0 && board.shape().cells() > 10)
                label = packed_label(letter_of(label));
        }
    }
    if (!goal.names_blank && (has(board.labels(), blank) || !has(labels, blank))) blank = board.blank();
    return Board::with_alike(goal.board.shape(), std::move(labels), blank);
}

}  // namespace taquin::notation

#include "taquin/notation.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "taquin/error.hpp"
#include "taquin/json.hpp"
#include "text/names.hpp"
#include "text/text.hpp"

namespace taquin {

using namespace notation;

namespace {

// In the order of the enumerations.
constexpr std::array<std::string_view, 4> goal_names{"blank-last", "blank-first", "ordered", "snail"};
constexpr std::array<std::string_view, 2> metric_names{"single", "multi"};
constexpr std::array<std::string_view, 3> notation_names{"blank", "tile", "number"};

std::string join_labels(const Board& board) {
    std::string text;
    int column = 0;
    const bool is_lettered = !board.is_numbered() && std::ranges::any_of(board.labels(), letter_of);
    for (const Label label : board.labels()) {
        text += is_lettered && label == board.blank() ? "_" : label_name(label);
        if (++column == board.shape().cols) column = 0;
        text += column == 0 ? '/' : ' ';
    }
    text.pop_back();
    return text;
}

}  // namespace

std::string format_board(const Board& board) {
    const Shape shape = board.shape();
    const bool usual_blank = board.blank() == 0 || (board.blank() == shape.cells() && board.is_numbered());
    if (usual_blank && shape.rows > 1) return join_labels(board);
    std::string text;
    JsonLine json(text);
    json.number("rows", shape.rows).number("cols", shape.cols).labels("board", board).number("blank", board.blank());
    json.close();
    return text;
}

Shape parse_shape(std::string_view text) {
    std::string storage;
    const std::string_view plain = fold(text, storage);
    const auto side = [text](std::string_view digits) {
        digits = trim(digits);
        if (digits.empty() || !std::ranges::all_of(digits, is_digit)) {
            throw Error(excerpt(text) + " is no size: write rows x columns, as 3x4, or 4 for 4x4");
        }
        return take_number(digits);
    };
    const std::size_t cross = plain.find_first_of("xX");
    const int rows = side(plain.substr(0, cross));
    const Shape shape{rows, cross == std::string_view::npos ? rows : side(plain.substr(cross + 1))};
    const std::int64_t cells = std::int64_t{shape.rows} * shape.cols;
    if (cells < 2) throw Error("size " + excerpt(text) + " is too small: a board has at least 2 cells");
    if (cells > max_cells) throw Error("size " + excerpt(text) + " is too large: " + too_many_cells);
    return shape;
}

std::string_view name(Goal goal) { return goal_names.at(static_cast<std::size_t>(goal)); }
std::string_view name(Metric metric) { return metric_names.at(static_cast<std::size_t>(metric)); }
std::string_view name(Notation notation) { return notation_names.at(static_cast<std::size_t>(notation)); }

Goal parse_goal(std::string_view text) { return parse_name<Goal>(text, goal_names, "named goal"); }
Metric parse_metric(std::string_view text) { return parse_name<Metric>(text, metric_names, "metric"); }
Notation parse_notation(std::string_view text) { return parse_name<Notation>(text, notation_names, "notation"); }

}  // namespace taquin

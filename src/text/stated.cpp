#include "text/stated.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

#include "puzzle/labels.hpp"
#include "taquin/reader.hpp"

namespace taquin::notation {
namespace {

int read_side(std::string_view name, std::string_view value) {
    const Label number = read_label(value);
    if (number < 1 || !is_digit(value.front())) {
        throw Error(excerpt(name) + " must be a whole number from 1, not " + excerpt(value));
    }
    return number;
}

/// The numbers in "4", "2x8", "(2, 8)" or "15-puzzle".
std::vector<int> read_size(std::string_view name, std::string_view value) {
    std::vector<int> numbers;
    for (std::size_t at = value.find_first_of(all_digits); at != value.npos; at = value.find_first_of(all_digits, at)) {
        const std::size_t end = std::min(value.find_first_not_of("0123456789.", at), value.size());
        const bool negative = at > 0 && value[at - 1] == '-' && (at == 1 || !is_letter(value[at - 2]));
        numbers.push_back(read_label(value.substr(at, end - at)));
        if (numbers.back() < 1 || negative || numbers.size() > 2) {
            throw Error(excerpt(name) + " must be rows x columns, as 3x4, or one number, not " + excerpt(value));
        }
        at = end;
    }
    return numbers;
}

bool contradicts(Shape sides, Shape shape) {
    return (sides.rows != 0 && sides.rows != shape.rows) || (sides.cols != 0 && sides.cols != shape.cols);
}

}  // namespace

std::optional<Goal> goal_named(std::string_view text) {
    for (const Goal goal : {Goal::blank_last, Goal::blank_first, Goal::ordered, Goal::snail}) {
        if (equal_ignoring_case(trim(text), name(goal))) return goal;
    }
    return {};
}

void Stated::set(Key key, std::string_view name, std::string_view value) {
    if (key.field == Field::id || key.field == Field::moves) {
        (key.field == Field::id ? id : moves) = value;
        return;
    }
    std::string storage;
    value = trim(fold(value, storage));
    // As in "size: small".
    if (key.rank == Rank::loose && std::ranges::none_of(value, is_digit)) return;
    switch (key.field) {
        case Field::size: {
            const std::vector<int> numbers = read_size(name, value);
            size = numbers.size() == 1 ? std::optional(numbers[0]) : std::nullopt;
            shape = numbers.size() == 2 ? std::optional(Shape{numbers[0], numbers[1]}) : std::nullopt;
            if (shape) check_shape(*shape);
            break;
        }
        case Field::rows: sides.rows = read_side(name, value); break;
        case Field::cols: sides.cols = read_side(name, value); break;
        case Field::blank: {
            ReadOptions options;
            options.read_blank(value);
            blank = options.blank;
            mark = std::move(options.blank_mark);
            break;
        }
        case Field::metric: metric = parse_metric(value); break;
        case Field::notation: notation = parse_notation(value); break;
        default:
            if (read_label(value) != 0) throw Error("walls are not supported, and " + excerpt(name) + " states some");
    }
}

Given Stated::over(const Given& given) const {
    Given result = given;
    if (blank || !mark.empty()) {
        result.blank = blank;
        result.mark = mark;
    }
    if (shape && contradicts(sides, *shape))
        throw Error("the rows or columns contradict the size " + size_text(*shape));
    const Shape own = shape.value_or(sides);
    if (std::int64_t{own.rows} * own.cols > max_cells) throw Error(size_text(own) + " is too large: " + too_many_cells);
    if (given.shape) {
        if (!contradicts(own, *given.shape)) return result;
        throw given.about_size("the board's own size contradicts ", ", " + size_text(*given.shape));
    }
    if (own != Shape{}) {
        result.shape = own;
        result.source = "its stated size";
    }
    return result;
}

void Stated::impose(Written& written) const {
    const Shape actual = written.board.shape();
    const auto refuse = [&](const std::string& what) {
        throw Error("the board is " + size_text(actual) + ", but its stated size is " + what);
    };
    if (shape && shape != actual) refuse(size_text(*shape));
    if (contradicts(sides, actual)) {
        refuse(contradicts({sides.rows, 0}, actual) ? counted(sides.rows, "row") : counted(sides.cols, "column"));
    }
    if (size && actual != Shape{*size, *size} && size != actual.cells() && size != actual.cells() - 1) {
        refuse(std::to_string(*size));
    }
    if (!mark.empty() && !written.names_blank) throw Error("the blank, " + excerpt(mark) + ", is not on the board");
    if (!blank || std::exchange(written.names_blank, true)) return;
    const Label label = blank == largest_label ? std::ranges::max(written.board.labels()) : *blank;
    if (label == written.board.blank() || (written.slip && blank == largest_label)) return;
    written.board = written.slip ? Board::with_alike(actual, written.board.labels(), label)
                                 : Board(actual, written.board.labels(), label);
}

}  // namespace taquin::notation

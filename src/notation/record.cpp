#include "notation/record.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace taquin::notation {
namespace {

int read_number(std::string_view text, std::string_view field, int least) {
    std::string storage;
    const Label number = read_label(trim(fold(text, storage)));
    if (number < least) {
        throw Error(std::string(field) + " must be a whole number from " + std::to_string(least) + ", not " +
                    excerpt(text));
    }
    return number;
}

int read_side(std::string_view text, std::string_view field) { return text.empty() ? 0 : read_number(text, field, 1); }

}  // namespace

void Record::clear() {
    for (std::string* value : {&board, &rows, &cols, &goal, &blank, &notation, &metric, &error}) value->clear();
    moves.reset();
}

Given RecordReader::given_by(const Record& record) const {
    Given given = given_;
    if (!record.blank.empty()) {
        given.blank = equal_ignoring_case(record.blank, "max") ? largest_label : read_number(record.blank, "blank", 0);
    }
    const Shape own{read_side(record.rows, "rows"), read_side(record.cols, "cols")};
    if (std::int64_t{own.rows} * own.cols > max_cells) throw Error(size_text(own) + " is too large: " + too_many_cells);
    if (given.shape) {
        if ((own.rows != 0 && own.rows != given.shape->rows) || (own.cols != 0 && own.cols != given.shape->cols)) {
            throw Error("the board's own rows and cols contradict --size " + size_text(*given.shape));
        }
    } else if (own != Shape{}) {
        given.shape = own;
        given.source = "its own size";
    }
    return given;
}

std::variant<Goal, Board> RecordReader::read_goal(const Record& record, std::size_t line, const Given& given) {
    std::string storage;
    const std::string_view text = fold(record.goal, storage);
    if (is_letter(text.front()) && std::ranges::none_of(text, is_digit)) return parse_goal(text);
    Outcome goal = boards_.read_one(text, line, given);
    if (const Fault* fault = std::get_if<Fault>(&goal)) throw Error("in the goal, " + fault->cause());
    return std::get<Board>(std::move(goal));
}

void RecordReader::read(Record& record, std::size_t line) {
    try {
        if (record.board.empty() && !record.error.empty()) {
            throw Error("an earlier error stands in place of a board: " + excerpt(record.error, 120));
        }
        if (record.board.empty()) throw Error("\"board\" is missing or empty");
        const Given given = given_by(record);
        Outcome outcome = boards_.read_one(record.board, line, given);
        const Board* board = std::get_if<Board>(&outcome);
        Carried carried{.moves = std::move(record.moves)};
        if (board != nullptr && !record.goal.empty()) {
            carried.goal = read_goal(record, line, {board->shape(), given.blank, "the size of the start"});
        }
        if (!record.notation.empty()) carried.notation = parse_notation(record.notation);
        if (!record.metric.empty()) carried.metric = parse_metric(record.metric);
        collector_.add(line, std::move(outcome), std::move(carried));
    } catch (const Error& error) {
        collector_.add(Fault(line, error.what()));
    }
}

}  // namespace taquin::notation

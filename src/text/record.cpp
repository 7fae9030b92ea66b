#include "text/record.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "text/prose.hpp"

namespace taquin::notation {
namespace {

/// By field, the value under its best name.
class Chosen {
public:
    explicit Chosen(std::span<const Value> values) {
        for (const Value& value : values) {
            if (!value.present || value.key.field >= Field::answer) continue;
            const Value*& best = values_[static_cast<std::size_t>(value.key.field)];
            if (best != nullptr && best->key.rank == value.key.rank && value.key.rank != Rank::loose) twice_ = &value;
            if (best == nullptr || value.key.rank < best->key.rank) best = &value;
        }
    }

    const Value* operator[](Field field) const { return values_[static_cast<std::size_t>(field)]; }
    /// A value whose field has another that is named as well.
    const Value* twice() const { return twice_; }

private:
    std::array<const Value*, static_cast<std::size_t>(Field::answer)> values_{};
    const Value* twice_ = nullptr;
};

bool is_loose(const Value& value, Field field) {
    return value.present && value.key.field == field && value.key.rank == Rank::loose;
}

Error two_of(const Value& first, const Value& second, const char* what) {
    return Error("both " + excerpt(first.name) + " and " + excerpt(second.name) + " could be the " + what +
                 ": name one of them \"" + what + '"');
}

}  // namespace

void Value::clear() {
    present = is_list = list.nested = false;
    text.clear();
    list.items.clear();
}

void Value::add_item(std::string_view item, bool is_string) {
    // Only cells need to be told apart, and no board has more.
    if (key.field != Field::moves && list.items.size() <= max_cells) {
        list.items.push_back({text.size(), item.size(), is_string});
    }
    text.append(item) += ' ';
}

void RecordReader::read(std::span<const Value> values, std::size_t line) {
    const Chosen chosen(values);
    Stated stated;
    Carried carried;
    if (const Value* id = chosen[Field::id]) carried.id = trim(id->text);
    Outcome outcome = attempt(line, [&] {
        if (chosen.twice() != nullptr) throw Error(excerpt(chosen.twice()->name) + " appears twice");
        const bool takes_shared = chosen[Field::board] == nullptr && chosen[Field::error] == nullptr && shared_.present;
        const Value* named = takes_shared ? &shared_ : chosen[Field::board];
        if (named == nullptr) {
            if (chosen[Field::error] == nullptr) throw Error("\"board\" is missing or empty");
            throw Error("an earlier error stands in place of a board: " + excerpt(chosen[Field::error]->text, 120));
        }
        for (const Value& value : values) {
            const Field field = value.key.field;
            if (is_statement(field) && chosen[field] == &value) stated.set(value.key, value.name, value.text);
        }
        Given outer = given_;
        if (outer.shape_is_of_goal && chosen[Field::goal] != nullptr) outer.shape.reset();
        const Given given = stated.over(outer);
        const Value& board = named->key.rank == Rank::loose ? find_board(values, given) : *named;
        Outcome start = read_board(board, line, given);
        Written* written = std::get_if<Written>(&start);
        if (written == nullptr) return start;
        stated.impose(*written);

        const Given of_goal{written->board.shape(), given.blank, given.mark, "the size of the start"};
        const Value* goal = chosen[Field::goal];
        if (goal != nullptr && goal->key.rank == Rank::loose)
            goal = find_goal(values, of_goal, written->slip != nullptr);
        if (goal != nullptr) {
            carried.goal = std::make_shared<Aim>(read_goal(*goal, line, of_goal));
        } else if (!collector_.has_goal() && !written->slip) {
            refuse_hidden_goal(values, of_goal);
        }
        return start;
    });
    carried.moves = std::move(stated.moves);
    if (std::string storage; chosen[Field::length] != nullptr)
        carried.length = trim(fold(chosen[Field::length]->text, storage));
    carried.notation = stated.notation;
    carried.metric = stated.metric;
    collector_.add(line, std::move(outcome), std::move(carried));
}

Likeness RecordReader::likeness(const Value& value, const Given& given) {
    if (is_game_id(value.text)) return {.close = true};
    try {
        value.is_list ? cells_.read(value.text, value.list, 0, given.mark) : cells_.read(value.text, 0, given.mark);
        return boards_.likeness(cells_, given);
    } catch (const Fault&) {
        return {};
    }
}

/// Among the other names of the board, the one that holds the largest. If none holds any, its own error says why.
const Value& RecordReader::find_board(std::span<const Value> values, const Given& given) {
    const Value* best = nullptr;
    const Value* rival = nullptr;
    std::pair<bool, std::size_t> best_score;
    for (const Value& value : values) {
        if (!is_loose(value, Field::board)) continue;
        const Likeness like = likeness(value, given);
        const std::pair score{like.close || like.valid, like.cells};
        if (best == nullptr || score > best_score) {
            best = &value;
            best_score = score;
            rival = nullptr;
        } else if (score == best_score && score.first && value.text != best->text) {
            rival = &value;
        }
    }
    if (rival != nullptr) throw two_of(*best, *rival, "board");
    return *best;
}

const Value* RecordReader::find_goal(std::span<const Value> values, const Given& given, bool is_alike) {
    const Value* goal = nullptr;
    for (const Value& value : values) {
        if (!is_loose(value, Field::goal)) continue;
        const Likeness like = likeness(value, given);
        const bool fits_alike = is_alike && std::cmp_equal(like.cells, given.shape->cells());
        if (!like.close && !fits_alike && !like.is_board_of(*given.shape) && !goal_named(value.text)) continue;
        if (goal != nullptr && goal->text != value.text) throw two_of(*goal, value, "goal");
        goal = &value;
    }
    return goal;
}

void RecordReader::refuse_hidden_goal(std::span<const Value> values, const Given& given) {
    for (const Value& value : values) {
        if (!value.present || value.key.field != Field::other) continue;
        const bool holds_board = std::cmp_greater_equal(value.text.size(), given.shape->cells()) &&
                                 likeness(value, given).is_board_of(*given.shape);
        // A goal's name is of no field if it lies in an inner object.
        if (holds_board || (goal_named(value.text) && key_of(value.name).field == Field::goal)) {
            throw Error(excerpt(value.name) + " may hold the goal: make it the field \"goal\", or give ",
                        Error::Field::goal);
        }
    }
}

Outcome RecordReader::read_board(const Value& value, std::size_t line, const Given& given) {
    if (!value.is_list) return boards_.read_one(value.text, line, given);
    cells_.read(value.text, value.list, line, given.mark);
    return boards_.read_one(cells_, given);
}

Aim RecordReader::read_goal(const Value& value, std::size_t line, const Given& given) {
    std::string storage;
    const std::string_view text = trim(fold(value.text, storage));
    if (!text.empty() && std::ranges::none_of(text, is_digit) && count_lettered_cells(text) < 2)
        return parse_goal(text);
    return aim_of(read_board(value, line, given));
}

}  // namespace taquin::notation

#include "text/captions.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "text/prose.hpp"

namespace taquin::notation {
namespace {

/// A title such as "Puzzle 2x8" is no order, but a flat board below it is not to be taken for a 4x4.
void check_title(std::string_view title, Shape shape) {
    for (std::string_view rest = title; !rest.empty(); rest.remove_prefix(rest.empty() ? 0 : 1)) {
        const int rows = take_number(rest);
        if (rows == 0 || rest.empty() || lower(rest.front()) != 'x') continue;
        rest.remove_prefix(1);
        const int cols = take_number(rest);
        if (std::int64_t{rows} * cols != shape.cells() || rows == shape.rows || rows == shape.cols) continue;
        throw Error("the board reads as " + size_text(shape) + ", but its title says " + size_text({rows, cols}) +
                    ": state its size, as \"size: " + size_text({rows, cols}) + '"');
    }
}

/// What the item carries itself wins.
void apply(const Stated& stated, Item& item) {
    Carried& carried = item.carried;
    if (!carried.id) carried.id = stated.id;
    if (!carried.moves) carried.moves = stated.moves;
    if (!carried.metric) carried.metric = stated.metric;
    if (!carried.notation) carried.notation = stated.notation;
    try {
        if (Written* written = std::get_if<Written>(&item.outcome)) stated.impose(*written);
    } catch (const Error& error) {
        item.outcome = Fault(item.line, error);
    }
}

}  // namespace

void Captions::take(const Caption& caption, std::size_t line, Items& ready) {
    idle_ = false;
    const Field field = caption.key.field;
    try {
        if (field == Field::other && expects_goal() && goal_named(caption.name)) {
            role_ = Field::other;
            add_goal(line, *goal_named(caption.name), ready);
        } else if (field == Field::other) {
            add_title(caption.name, line, ready);
        } else if (is_statement(field)) {
            state(caption, line);
        } else if (!caption.value.empty()) {
            add_goal(line, parse_goal(caption.value), ready);
        } else {
            // Two labels in a row: "Puzzle" above "Start" is harmless, but a goal would be lost.
            if (role_ == Field::goal) ready.push_back({line, *unused_});
            role_ = field;
            if (field == Field::board && std::ranges::any_of(caption.name, is_digit))
                add_title(caption.name, line, ready);
            note_unused(line, caption.name);
        }
    } catch (const Error& error) {
        throw Fault(line, error);
    }
}

void Captions::add_title(std::string_view title, std::size_t line, Items& ready) {
    if (title_ && holds_packed_board(*title_, Shape{2, 2})) {
        release(ready);
        ready.push_back({title_line_, Fault(title_line_, excerpt(*title_) + " may be a title or hold a board: give ",
                                            Error::Field::size)});
    }
    title_ = title;
    title_line_ = line;
    if (const std::optional<Goal> goal = goal_in_title(title)) {
        release(ready);
        add_goal(line, *goal, ready);
    }
    note_unused(line, title);
}

void Captions::state(const Caption& caption, std::size_t line) {
    const unsigned field = bit(caption.key.field);
    if (waiting_ && !unused_ && ((leading_ | stated_below_) & field) == 0) {
        stated_below_ |= field;
        return below_.set(caption.key, caption.name, caption.value);
    }
    leading_ |= field;
    standing_.set(caption.key, caption.name, caption.value);
    note_unused(line, caption.name);
}

void Captions::add_goal(std::size_t line, Aim goal, Items& ready) {
    if (role_ == Field::other && waiting_ && !waiting_->carried.goal && (leading_ & bit(Field::goal)) == 0) {
        waiting_->carried.goal = std::make_shared<Aim>(std::move(goal));
        if (!title_) unused_.reset();
        return;
    }
    release(ready);
    if (fresh_goal_)
        ready.push_back({*fresh_goal_, Fault(*fresh_goal_, "another goal follows this one before any board")});
    goal_ = std::make_shared<Aim>(std::move(goal));
    fresh_goal_ = line;
    unused_ = Fault(line, "no board follows this goal; if it is that of the board above, label that one \"start:\"");
}

void Captions::add(Item&& item, Items& ready) {
    const Field role = std::exchange(role_, Field::other);
    if (role == Field::goal && !pairs_) return add_goal(item.line, aim_of(std::move(item.outcome)), ready);
    release(ready);
    if (std::exchange(fresh_goal_, {}) && role == Field::board) leading_ |= bit(Field::goal);
    unused_.reset();
    item.labelled_goal = role == Field::goal;
    apply(standing_, item);
    standing_.id.reset();
    standing_.moves.reset();

    if (std::optional<std::string> title = std::exchange(title_, {})) {
        try {
            if (const Written* written = std::get_if<Written>(&item.outcome))
                check_title(*title, written->board.shape());
        } catch (const Error& error) {
            item.outcome = Fault(item.line, error);
        }
        if (!item.carried.id) item.carried.id = std::move(title);
    }
    waiting_ = std::move(item);
    if (role != Field::board || pairs_) release(ready);
}

void Captions::release(Items& ready) {
    if (!waiting_) return;
    if (below_.id) waiting_->carried.id = below_.id;
    if (std::exchange(stated_below_, 0) != 0) apply(std::exchange(below_, {}), *waiting_);
    if (!waiting_->carried.goal) waiting_->carried.goal = goal_;
    ready.push_back(std::move(*waiting_));
    waiting_.reset();
}

void Captions::finish(bool goal_is_board, Items& ready) {
    release(ready);
    if (!unused_) return;
    if (fresh_goal_ && std::holds_alternative<Fault>(*goal_)) {
        ready.push_back({*fresh_goal_, std::get<Fault>(*goal_)});
    } else if (fresh_goal_ && goal_is_board && std::holds_alternative<Written>(*goal_)) {
        ready.push_back({*fresh_goal_, std::get<Written>(*goal_)});
    } else {
        ready.push_back({unused_->line(), *unused_});
    }
}

void Captions::drop_title() {
    title_.reset();
    role_ = Field::other;
    standing_.id.reset();
}

void Captions::note_unused(std::size_t line, std::string_view text) {
    unused_ = Fault(line, "no board follows " + excerpt(text));
}

}  // namespace taquin::notation

#include "notation/collector.hpp"

#include <utility>

namespace taquin::notation {

void Collector::expect(const Heading& heading) {
    (heading.size ? progress_.next_heading : progress_.count_heading) = heading;
}

void Collector::save() {
    saved_ = progress_;
    saved_entries_ = entries_.size();
}

void Collector::undo() {
    progress_ = saved_;
    entries_.resize(saved_entries_);
}

void Collector::add(std::size_t line, Outcome outcome, Carried carried) {
    Board* board = std::get_if<Board>(&outcome);
    if (board == nullptr) return add(std::get<Fault>(outcome));
    if (progress_.next_heading) check_size(board->shape());
    pair_up({line, std::move(*board), std::move(carried), {}});
}

void Collector::add(const Fault& fault) {
    progress_.next_heading.reset();
    pair_up({fault.line(), {}, {}, fault.what()});
}

void Collector::check_size(Shape shape) {
    const Heading heading = *std::exchange(progress_.next_heading, {});
    if (heading.size == shape || heading.size == Shape{shape.cols, shape.rows}) return;
    if (heading.count) {
        progress_.count_heading = heading;
    } else {
        add(Fault(heading.line,
                  "this says " + size_text(*heading.size) + ", but the board below it is " + size_text(shape)));
    }
}

void Collector::pair_up(Item&& item) {
    ++progress_.count;
    if (pairs_ == Pairs::none) return deliver(item);
    if (item.carried.goal) {
        item.board.reset();
        item.error = at_line(item.line, "the board carries a goal of its own, which --pairs would replace");
    }
    if (!progress_.first_of_pair) {
        progress_.first_of_pair = std::move(item);
        return;
    }
    Item& first = *progress_.first_of_pair;
    if (first.board && item.board) {
        Item& start = pairs_ == Pairs::start_goal ? first : item;
        Item& goal = pairs_ == Pairs::start_goal ? item : first;
        start.carried.goal = std::move(*goal.board);
        start.line = first.line;
        deliver(start);
    } else {
        deliver(first.board ? item : first);
    }
    progress_.first_of_pair.reset();
}

void Collector::deliver(Item& item) {
    Carried& carried = item.carried;
    Entry entry{item.line, {}, std::move(item.error), std::move(carried.moves), carried.notation, carried.metric};
    if (item.board) {
        try {
            std::visit([&](const auto& goal) { entry.puzzle.emplace(std::move(*item.board), goal); },
                       carried.goal ? *carried.goal : goal_);
        } catch (const Error& error) {
            entry.error = at_line(item.line, error.what());
        }
    }
    entries_.push_back(std::move(entry));
}

bool Collector::is_count_of(std::size_t count, std::size_t boards) const {
    return boards == count || (pairs_ != Pairs::none && boards == 2 * count);
}

void Collector::check_counts() const {
    if (suspected_count_ && is_count_of(*suspected_count_->count, count() - 1)) {
        throw Fault(suspected_count_->line,
                    "this may be a packed board or the count of boards: give --size, or delete it");
    }
    const std::optional<Heading>& heading = progress_.count_heading;
    if (!heading || is_count_of(*heading->count, count())) return;
    throw Fault(heading->line, std::to_string(*heading->count) +
                                   " is neither the size of the board below it nor the count of boards, which is " +
                                   std::to_string(count()) +
                                   (count() == 2 * *heading->count ? "; if it counts pairs, give --pairs" : ""));
}

void Collector::finish() {
    if (count() == 0) throw Error("the input holds no board");
    try {
        check_counts();
    } catch (const Fault&) {
        entries_.resize(taken_);
        throw;
    }
    if (progress_.first_of_pair) {
        if (!progress_.first_of_pair->board) throw Error(progress_.first_of_pair->error);
        throw Fault(progress_.first_of_pair->line,
                    "this board has no other to pair with: --pairs takes boards two at a time");
    }
}

std::optional<Entry> Collector::take() {
    if (taken_ < entries_.size()) return std::move(entries_[taken_++]);
    entries_.clear();
    taken_ = 0;
    return {};
}

}  // namespace taquin::notation

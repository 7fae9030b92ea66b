#include "notation/collector.hpp"

#include <utility>

namespace taquin::notation {

void Collector::expect(const Heading& heading) { (heading.size ? next_heading_ : count_heading_) = heading; }

void Collector::add(std::size_t line, Board board, Carried carried) {
    if (const std::optional<Heading> heading = std::exchange(next_heading_, {})) {
        const Shape size = *heading->size;
        if (board.shape() != size && board.shape() != Shape{size.cols, size.rows}) {
            if (heading->count) {
                count_heading_ = heading;
            } else {
                add(Fault(heading->line,
                          "this says " + size_text(size) + ", but the board below it is " + size_text(board.shape())));
            }
        }
    }
    pair_up({line, std::move(board), std::move(carried), {}});
}

void Collector::add(const Fault& fault) {
    next_heading_.reset();
    pair_up({fault.line(), {}, {}, fault.what()});
}

void Collector::pair_up(Item item) {
    ++count_;
    if (pairs_ == Pairs::none) return deliver(item);
    if (item.carried.goal) {
        item.board.reset();
        item.error = at_line(item.line, "the board carries a goal of its own, which --pairs would replace");
    }
    if (!first_of_pair_) {
        first_of_pair_ = std::move(item);
        return;
    }
    Item& first = *first_of_pair_;
    if (first.board && item.board) {
        Item& start = pairs_ == Pairs::start_goal ? first : item;
        Item& goal = pairs_ == Pairs::start_goal ? item : first;
        start.carried.goal = std::move(*goal.board);
        start.line = first.line;
        deliver(start);
    } else {
        deliver(first.board ? item : first);
    }
    first_of_pair_.reset();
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

void Collector::check_count(const Heading& heading) {
    const bool counts_pairs = count_ == 2 * *heading.count;
    if (count_ == heading.count || (counts_pairs && pairs_ != Pairs::none)) return;
    entries_.resize(taken_);
    throw Fault(heading.line, std::to_string(*heading.count) +
                                  " is neither the size of the board below it nor the count of boards, which is " +
                                  std::to_string(count_) + (counts_pairs ? "; if it counts pairs, give --pairs" : ""));
}

void Collector::finish() {
    if (count_ == 0) throw Error("the input holds no board");
    if (count_heading_) check_count(*count_heading_);
    if (first_of_pair_) {
        if (!first_of_pair_->board) throw Error(first_of_pair_->error);
        throw Fault(first_of_pair_->line, "this board has no other to pair with: --pairs takes boards two at a time");
    }
}

std::optional<Entry> Collector::take() {
    if (taken_ < entries_.size()) return std::move(entries_[taken_++]);
    entries_.clear();
    taken_ = 0;
    return {};
}

}  // namespace taquin::notation

#include "text/collector.hpp"

#include <utility>

#include "puzzle/labels.hpp"
#include "text/alike.hpp"

namespace taquin::notation {
namespace {

Aim given_goal(const ReadOptions& options) {
    if (const Board* board = std::get_if<Board>(&options.goal)) return Written{*board, !options.goal_shares_blank};
    return std::get<Goal>(options.goal);
}

Puzzle make_puzzle(Board&& board, const Aim& aim) {
    if (const Goal* goal = std::get_if<Goal>(&aim)) return Puzzle(std::move(board), *goal);
    if (const Fault* fault = std::get_if<Fault>(&aim)) throw fault->cause().within("in the goal, ");
    const auto& [goal, names_blank, slip] = std::get<Written>(aim);
    if (!goal.is_numbered()) {
        const Board pattern = goal_for(board, std::get<Written>(aim));
        return {std::move(board), pattern};
    }
    // A goal with the same labels as its board has the same blank.
    if (!names_blank && goal.blank() != board.blank() && goal.shape() == board.shape() &&
        Labelling::of(goal).first == Labelling::of(board).first) {
        const Board shared(goal.shape(), goal.labels(), board.blank());
        return {std::move(board), shared};
    }
    return {std::move(board), goal};
}

bool is_numbered(const Aim& aim) {
    const Written* written = std::get_if<Written>(&aim);
    return written != nullptr ? written->board.is_numbered() : std::holds_alternative<Goal>(aim);
}

/// Such a number is a path only if moves are written as tiles.
bool is_count(std::string_view moves) {
    moves = trim(moves);
    return !moves.empty() && is_digit(moves.front()) && read_label(moves) != unreadable;
}

}  // namespace

Collector::Collector(ReadOptions options, Purpose purpose)
    : options_(std::move(options)),
      purpose_(purpose),
      goal_(given_goal(options_)),
      progress_{Captions(options_.pairs != Pairs::none)},
      saved_(progress_) {}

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
    if (const Written* written = std::get_if<Written>(&outcome);
        written && written->slip && !carried.goal && !takes_alike())
        outcome = Fault(*written->slip);
    if (const Written* written = std::get_if<Written>(&outcome)) {
        if (progress_.next_heading) check_size(written->board.shape());
        const bool is_goal = purpose_ != Purpose::puzzles || captions().expects_goal();
        if (!options_.blank_mark.empty() && !written->names_blank && !is_goal) {
            outcome = Fault(line, "", Error::Field::blank,
                            " names " + excerpt(options_.blank_mark) + ", which is not on the board");
        }
    } else {
        progress_.next_heading.reset();
        line = std::get<Fault>(outcome).line();
    }
    if (captions().is_idle()) return pair_up({line, std::move(outcome), std::move(carried)});
    progress_.captions.add({line, std::move(outcome), std::move(carried)}, ready_);
    pass_on_ready();
}

void Collector::add(const Caption& caption, std::size_t line) {
    progress_.captions.take(caption, line, ready_);
    pass_on_ready();
}

void Collector::pass_on_ready() {
    for (Item& item : ready_) pair_up(std::move(item));
    ready_.clear();
}

void Collector::check_size(Shape shape) {
    const Heading heading = *std::exchange(progress_.next_heading, {});
    if (heading.size == shape || heading.size == Shape{shape.cols, shape.rows}) return;
    if (heading.count) {
        progress_.count_heading = heading;
    } else {
        const std::string cause =
            "this says " + size_text(*heading.size) + ", but the board below it is " + size_text(shape);
        pair_up({heading.line, Fault(heading.line, cause)});
    }
}

void Collector::pair_up(Item&& item) {
    ++progress_.count;
    if (options_.pairs == Pairs::none) return deliver(item);
    const bool is_goal = progress_.first_of_pair.has_value() == (options_.pairs == Pairs::start_goal);
    if (item.carried.goal) {
        item.outcome =
            Fault(item.line, "the board carries a goal of its own, which ", Error::Field::pairs, " would replace");
    } else if (item.labelled_goal && !is_goal) {
        item.outcome =
            Fault(item.line, "the board is labelled as a goal, but ", Error::Field::pairs, " takes it for a start");
    }
    if (!progress_.first_of_pair) {
        progress_.first_of_pair = std::move(item);
        return;
    }
    Item& first = *progress_.first_of_pair;
    Item& start = is_goal ? first : item;
    Item& goal = is_goal ? item : first;
    if (!start.carried.id) start.carried.id = first.carried.id;
    if (std::holds_alternative<Fault>(first.outcome)) {
        deliver(first);
    } else if (std::holds_alternative<Fault>(item.outcome)) {
        deliver(item);
    } else {
        start.carried.goal = std::make_shared<Aim>(aim_of(std::move(goal.outcome)));
        start.line = first.line;
        deliver(start);
    }
    progress_.first_of_pair.reset();
}

void Collector::deliver(Item& item) {
    Carried& carried = item.carried;
    const Aim& aim = carried.goal ? *carried.goal : goal_;
    if (const Written* start = std::get_if<Written>(&item.outcome);
        start != nullptr && start->slip && purpose_ != Purpose::goal && is_numbered(aim)) {
        item.line = start->slip->line();
        item.outcome = Fault(*start->slip);
    }
    Entry& entry = entries_.emplace_back();
    entry.line = item.line;
    entry.id = std::move(carried.id);
    Written* written = std::get_if<Written>(&item.outcome);
    if (written == nullptr) return entry.refuse(std::get<Fault>(item.outcome));
    if (carried.moves &&
        (carried.notation.value_or(options_.notation) == Notation::number || !is_count(*carried.moves))) {
        entry.moves = std::move(carried.moves);
    } else if (!carried.length) {
        carried.length = std::move(carried.moves);
    }
    entry.claimed_length = std::move(carried.length);
    entry.notation = carried.notation;
    entry.metric = carried.metric;
    entry.names_goal = carried.goal != nullptr;
    entry.names_blank = written->names_blank;
    try {
        entry.puzzle = purpose_ == Purpose::goal ? Puzzle(solved_board(written->board), written->board)
                                                 : make_puzzle(std::move(written->board), aim);
    } catch (const Error& error) {
        entry.refuse(Fault(item.line, error));
    }
}

bool Collector::is_count_of(std::size_t count, std::size_t boards) const {
    return boards == count || (options_.pairs != Pairs::none && boards == 2 * count);
}

void Collector::check_counts() const {
    if (suspected_count_ && is_count_of(*suspected_count_->count, count() - 1)) {
        throw Fault(suspected_count_->line, "this may be a packed board or the count of boards: give ",
                    Error::Field::size, ", or delete it");
    }
    const std::optional<Heading>& heading = progress_.count_heading;
    if (!heading || is_count_of(*heading->count, count())) return;
    const std::string cause = std::to_string(*heading->count) +
                              " is neither the size of the board below it nor the count of boards, which is " +
                              std::to_string(count());
    if (count() != 2 * *heading->count) throw Fault(heading->line, cause);
    throw Fault(heading->line, cause + "; if it counts pairs, give ", Error::Field::pairs);
}

void Collector::finish() {
    if (count() == 0 && !captions().holds_board()) throw Error("the input holds no board");
    progress_.captions.finish(purpose_ != Purpose::puzzles && count() == 0, ready_);
    pass_on_ready();
    try {
        check_counts();
    } catch (const Fault&) {
        entries_.resize(taken_);
        throw;
    }
    if (progress_.first_of_pair) {
        if (const Fault* fault = std::get_if<Fault>(&progress_.first_of_pair->outcome)) throw Fault(*fault);
        throw Fault(progress_.first_of_pair->line, "this board has no other to pair with: ", Error::Field::pairs,
                    " takes boards two at a time");
    }
}

std::optional<Entry> Collector::take() {
    if (taken_ < entries_.size()) return std::move(entries_[taken_++]);
    entries_.clear();
    taken_ = 0;
    return {};
}

}  // namespace taquin::notation

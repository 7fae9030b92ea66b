#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "notation/draft.hpp"
#include "taquin/reader.hpp"

namespace taquin::notation {

/// What the input says about a board beside its cells.
struct Carried {
    std::optional<std::variant<Goal, Board>> goal;
    std::optional<std::string> moves;
    std::optional<Notation> notation;
    std::optional<Metric> metric;
};

/// A line of numbers about what follows it: the size of the next board, the count of all, or either.
struct Heading {
    std::size_t line = 0;
    std::optional<Shape> size;
    std::optional<std::size_t> count;
};

/// Turns the boards of all forms into entries: gives each its goal, makes pairs, and holds headings to their word.
class Collector {
public:
    Collector(std::variant<Goal, Board> goal, Pairs pairs) : goal_(std::move(goal)), pairs_(pairs) {}

    void add(std::size_t line, Outcome outcome, Carried carried = {});
    /// In place of a board.
    void add(const Fault& fault);
    void expect(const Heading& heading);
    /// The first board, such as 1230, also reads as this count.
    void suspect(const Heading& heading) { suspected_count_ = heading; }

    /// `undo` takes back all that was added since `save`. No entry may be taken in between.
    void save();
    void undo();

    /// Boards and faults so far.
    std::size_t count() const { return progress_.count; }

    /// Throws Error if the input as a whole is wrong. A wrong count also withdraws the entries not yet taken.
    void finish();

    std::optional<Entry> take();

private:
    /// A board, or the fault in its place.
    struct Item {
        std::size_t line = 0;
        std::optional<Board> board;
        Carried carried;
        std::string error;
    };

    struct Progress {
        std::size_t count = 0;
        std::optional<Item> first_of_pair;
        /// Waits for the next board.
        std::optional<Heading> next_heading;
        /// Waits for the end.
        std::optional<Heading> count_heading;
    };

    void check_size(Shape shape);
    void pair_up(Item&& item);
    void deliver(Item& item);
    bool is_count_of(std::size_t count, std::size_t boards) const;
    void check_counts() const;

    std::variant<Goal, Board> goal_;
    Pairs pairs_;
    Progress progress_;
    Progress saved_;
    std::size_t saved_entries_ = 0;
    std::optional<Heading> suspected_count_;
    std::vector<Entry> entries_;
    std::size_t taken_ = 0;
};

}  // namespace taquin::notation

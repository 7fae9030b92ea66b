#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "notation/fault.hpp"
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
    explicit Collector(const ReadOptions& options) : goal_(options.goal), pairs_(options.pairs) {}

    void add(std::size_t line, Board board, Carried carried = {});
    /// In place of a board.
    void add(const Fault& fault);
    void expect(const Heading& heading);

    /// Boards and faults so far.
    std::size_t count() const { return count_; }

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

    void pair_up(Item item);
    void deliver(Item& item);
    void check_count(const Heading& heading);

    std::variant<Goal, Board> goal_;
    Pairs pairs_;
    std::optional<Item> first_of_pair_;
    /// Waits for the next board.
    std::optional<Heading> next_heading_;
    /// Waits for the end.
    std::optional<Heading> count_heading_;
    std::size_t count_ = 0;
    std::vector<Entry> entries_;
    std::size_t taken_ = 0;
};

}  // namespace taquin::notation

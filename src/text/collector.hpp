#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "taquin/reader.hpp"
#include "text/captions.hpp"
#include "text/item.hpp"

namespace taquin::notation {

/// A line of numbers about what follows it: the size of the next board, the count of all, or either.
struct Heading {
    std::size_t line = 0;
    std::optional<Shape> size;
    std::optional<std::size_t> count;
};

/// What the text is read for.
enum class Purpose {
    puzzles,
    board,  ///< One board, which may as well be a goal.
    goal,   ///< The same, but it need not be numbered. It comes back as the goal of its entry.
};

/// Turns the boards of all forms into entries: gives each its goal, makes pairs, and holds headings to their word.
class Collector {
public:
    Collector(ReadOptions options, Purpose purpose);

    void add(std::size_t line, Outcome outcome, Carried carried = {});
    /// In place of a board.
    void add(const Fault& fault) { add(fault.line(), fault); }
    /// Throws Fault if it cannot be obeyed.
    void add(const Caption& caption, std::size_t line);
    void drop_title() { progress_.captions.drop_title(); }
    void expect(const Heading& heading);
    /// The first board, such as 1230, also reads as this count.
    void suspect(const Heading& heading) { suspected_count_ = heading; }

    const Captions& captions() const { return progress_.captions; }
    /// Whether a board that carries no goal of its own is given one.
    const std::string& shared_board() const { return options_.shared_board; }
    bool has_goal() const { return options_.has_goal() || options_.pairs != Pairs::none || captions().has_goal(); }

    /// Whether the next board may be a goal that is not numbered, or be given one.
    bool takes_alike() const {
        return purpose_ == Purpose::goal || options_.pairs != Pairs::none || options_.pattern() != nullptr ||
               captions().takes_alike();
    }

    /// `undo` takes back all that was added since `save`. No entry may be taken in between.
    void save();
    void undo();

    /// Boards and faults so far.
    std::size_t count() const { return progress_.count; }

    /// Throws Error if the input as a whole is wrong. A wrong count also withdraws the entries not yet taken.
    void finish();

    std::optional<Entry> take();

private:
    struct Progress {
        Captions captions;
        std::size_t count = 0;
        std::optional<Item> first_of_pair;
        /// Waits for the next board.
        std::optional<Heading> next_heading;
        /// Waits for the end.
        std::optional<Heading> count_heading;
    };

    void check_size(Shape shape);
    void pass_on_ready();
    void pair_up(Item&& item);
    void deliver(Item& item);
    bool is_count_of(std::size_t count, std::size_t boards) const;
    void check_counts() const;

    ReadOptions options_;
    Purpose purpose_;
    /// That of the options.
    Aim goal_;
    Progress progress_;
    Progress saved_;
    std::size_t saved_entries_ = 0;
    std::optional<Heading> suspected_count_;
    Captions::Items ready_;
    std::vector<Entry> entries_;
    std::size_t taken_ = 0;
};

}  // namespace taquin::notation

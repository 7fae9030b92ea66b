#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "text/item.hpp"
#include "text/label_line.hpp"
#include "text/stated.hpp"

namespace taquin::notation {

/// Gives the boards of a text what its titles and labels say about them.
///
/// A title, an id or moves belong to the next board, and a goal, size, blank, metric or notation to all that follow.
/// But a board labelled as a start waits for what is stated below it, unless the text has put that above a board
/// before.
class Captions {
public:
    using Items = std::vector<Item>;

    /// With `pairs`, a goal is one more board.
    explicit Captions(bool pairs) : pairs_(pairs) {}

    /// Whether no caption has been seen, so that boards need not pass through here.
    bool is_idle() const { return idle_; }
    bool expects_goal() const { return role_ == Field::goal && !pairs_; }
    /// Whether the next board is labelled, or the goal that stands is not numbered.
    bool takes_alike() const {
        const Written* goal = goal_ ? std::get_if<Written>(goal_.get()) : nullptr;
        return role_ != Field::other || (goal != nullptr && goal->slip);
    }
    bool has_goal() const { return goal_ != nullptr; }
    bool holds_board() const { return waiting_ || (goal_ && !std::holds_alternative<Goal>(*goal_)); }
    /// What holds for the boards that follow.
    const Stated& standing() const { return standing_; }

    // These append the items that are complete to `ready`.

    /// Throws Fault if it cannot be obeyed.
    void take(const Caption& caption, std::size_t line, Items& ready);
    void add(Item&& item, Items& ready);
    /// With `goal_is_board`, a goal that stands alone is taken for the board.
    void finish(bool goal_is_board, Items& ready);

    /// A title above a table is not that of its first row.
    void drop_title();

private:
    void add_title(std::string_view title, std::size_t line, Items& ready);
    void state(const Caption& caption, std::size_t line);
    void add_goal(std::size_t line, Aim goal, Items& ready);
    void release(Items& ready);
    void note_unused(std::size_t line, std::string_view text);
    static unsigned bit(Field field) { return 1U << static_cast<unsigned>(field); }

    bool pairs_;
    bool idle_ = true;

    // For the next board.
    std::optional<std::string> title_;
    std::size_t title_line_ = 0;
    Field role_ = Field::other;
    /// What to report if none comes.
    std::optional<Fault> unused_;

    // For all that follow.
    Stated standing_;
    std::shared_ptr<const Aim> goal_;
    /// The goal's line, until a board has come after it.
    std::optional<std::size_t> fresh_goal_;
    /// A bit for each field that the text states above its boards.
    unsigned leading_ = 0;

    /// The labelled start before, and what has been stated below it.
    std::optional<Item> waiting_;
    Stated below_;
    unsigned stated_below_ = 0;
};

}  // namespace taquin::notation

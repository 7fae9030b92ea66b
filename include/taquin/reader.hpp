#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "taquin/error.hpp"
#include "taquin/notation.hpp"
#include "taquin/puzzle.hpp"

namespace taquin {

/// For `ReadOptions::blank`: whichever label is the largest.
inline constexpr Label largest_label = -1;

enum class Pairs { none, start_goal, goal_start };

struct ReadOptions {
    std::optional<Shape> shape;
    std::optional<Label> blank;
    /// For boards that carry no goal of their own.
    std::variant<Goal, Board> goal = Goal::blank_last;
    Pairs pairs = Pairs::none;
    /// One more way to write the blank, such as "b" or "#". Every board must then mark its blank.
    std::string blank_mark;
    /// Of moves whose entry names none. Only under `number` is a bare number a path, and not a count.
    Notation notation = Notation::blank;
    /// `goal` takes the blank of a board that has the same labels, since its own text marked none.
    bool goal_shares_blank = false;
    /// `goal` was asked for, even if it is the default.
    bool goal_is_given = false;
    /// For `parse_entry`: a board that stands alone under the label of a goal is read, as `parse_board` reads it.
    bool takes_lone_goal = false;
    /// The text of the board for a table or an object of answers that gives none.
    std::string shared_board;

    /// Takes a label, "max" or a mark, as --blank does.
    void read_blank(std::string_view text);
    /// Takes a named goal or a board, as --goal does. Call it once the shape and blank are set. Throws Error.
    void read_goal(std::string_view text);

    /// The goal, if it has look-alike tiles, letters or free cells.
    const Board* pattern() const {
        const Board* board = std::get_if<Board>(&goal);
        return board != nullptr && !board->is_numbered() ? board : nullptr;
    }
    bool has_goal() const { return goal_is_given || goal != decltype(goal)(Goal::blank_last); }
};

/// One puzzle of the input, or a bad line that stood for one.
struct Entry {
    std::size_t line = 0;
    std::optional<Puzzle> puzzle;
    /// If there is no puzzle, the cause, starting with "line N: ".
    std::string error;
    // What the input stated beside the board.
    std::optional<std::string> moves;
    std::optional<Notation> notation;
    std::optional<Metric> metric;
    /// What the input calls the board.
    std::optional<std::string> id;
    /// Whether the input gave the goal, and whether a mark or a field gave the blank.
    bool names_goal = false;
    bool names_blank = false;
    /// `error`, with its kind and field.
    std::optional<Error> failure;
    /// As written: the `length` of an object or a table's row, else a count under `moves`.
    std::optional<std::string> claimed_length;

    void refuse(const Error& cause) {
        puzzle.reset();
        error = failure.emplace(cause).what();
    }
};

/// Reads puzzles in any of the forms of docs/input.md from bytes that arrive in pieces.
/// Call `next` until it gives nothing after each `feed`, and after `finish`.
class Reader {
public:
    explicit Reader(ReadOptions options = {});
    Reader(Reader&&) noexcept;
    Reader& operator=(Reader&&) noexcept;
    ~Reader();

    void feed(std::string_view bytes);
    void finish();

    /// The next entry whose reading is settled. Throws Error, after all entries before it, where reading cannot go on.
    std::optional<Entry> next();

private:
    class State;
    std::unique_ptr<State> state_;
};

/// Reads text that holds exactly one puzzle, in any form. Throws Error otherwise.
Entry parse_entry(std::string_view text, const ReadOptions& options = {});

/// One line that reads back as the entry's puzzle: the board alone, or JSON if that would lose its goal or metric.
std::string format_entry(const Entry& entry);

/// Like `parse_entry`, for a board alone, which may be labelled as a goal. It is numbered, unless the options have
/// pairs or a goal that is not.
Board parse_board(std::string_view text, const ReadOptions& options = {});

}  // namespace taquin

#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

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
};

/// One puzzle of the input, or a bad line that stood for one.
struct Entry {
    std::size_t line = 0;
    std::optional<Puzzle> puzzle;
    /// If there is no puzzle, the cause, starting with "line N: ".
    std::string error;
    // What JSON input carried beside the board.
    std::optional<std::string> moves;
    std::optional<Notation> notation;
    std::optional<Metric> metric;
    /// What the input calls the board.
    std::optional<std::string> id;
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

/// Reads text that holds exactly one board, in any form. Throws Error otherwise.
Board parse_board(std::string_view text, const ReadOptions& options = {});

}  // namespace taquin

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "puzzle/position.hpp"
#include "taquin/error.hpp"
#include "taquin/notation.hpp"
#include "text/text.hpp"

namespace taquin {

using namespace notation;

namespace {

/// Several times what the largest board that can be solved needs.
constexpr std::size_t max_steps = 500'000'000;

/// By Move.
constexpr std::string_view letters(Notation notation) { return notation == Notation::tile ? "DURL" : "UDLR"; }

/// By the letter that each stands for. The first four are in the order of Move.
constexpr std::array<std::pair<std::string_view, char>, 16> spellings{{
    {"up", 'U'},
    {"down", 'D'},
    {"left", 'L'},
    {"right", 'R'},
    {"↑", 'U'},
    {"↓", 'D'},
    {"←", 'L'},
    {"→", 'R'},
    {"⬆", 'U'},
    {"⬇", 'D'},
    {"⬅", 'L'},
    {"➡", 'R'},
    {"^", 'U'},
    {"v", 'D'},
    {"<", 'L'},
    {">", 'R'},
}};

/// A board that follows the moves, to tell which tile each one slides.
class Replay {
public:
    /// A way from the blank to a tile in line with it.
    struct Reach {
        Move move;
        int steps = 0;
        /// Another tile with that label is just as near.
        bool is_tied = false;
    };

    explicit Replay(const Board& start) : shape_(start.shape()), labels_(start.labels()), blank_(start.blank_cell()) {
        if (blank_ == no_cell) throw Error("? stands for any tile, so only a goal can have it");
    }

    bool has(Label tile) const { return tile != labels_[blank_] && std::ranges::count(labels_, tile) > 0; }

    /// To the nearest tile with that label, in any direction or in one.
    std::optional<Reach> toward(Label tile, std::optional<Move> only = {}) const {
        const int row = blank_ / shape_.cols;
        const int col = blank_ % shape_.cols;
        const std::array room{row, shape_.rows - 1 - row, col, shape_.cols - 1 - col};
        const std::array strides{-shape_.cols, shape_.cols, -1, 1};
        std::optional<Reach> reach;
        for (int steps = 1; !reach && steps <= std::ranges::max(room); ++steps) {
            for (std::size_t way = 0; way < all_moves.size(); ++way) {
                if (steps <= room[way] && only.value_or(all_moves[way]) == all_moves[way] &&
                    labels_[blank_ + steps * strides[way]] == tile)
                    reach = Reach{all_moves[way], steps, reach.has_value()};
            }
        }
        return reach;
    }

    Label next_tile(Move move) const {
        const int cell = neighbour(shape_, blank_, move);
        if (cell == no_cell) throw Error("the path leaves the board");
        return labels_[cell];
    }

    void slide(Move move) {
        const int cell = neighbour(shape_, blank_, move);
        std::swap(labels_[blank_], labels_[cell]);
        blank_ = cell;
    }

private:
    Shape shape_;
    std::vector<Label> labels_;
    int blank_;
};

/// Skips what may stand between moves. Returns whether anything is left.
bool find_move(std::string_view& text, bool skips_arrows) {
    const auto is_filler = [](char c) {
        return is_space(c) || c == ',' || c == ';' || is_quote(c) || is_opener(c) || is_closer(c);
    };
    while (!text.empty()) {
        if (is_filler(text.front())) {
            text.remove_prefix(1);
        } else if (skips_arrows && (text.starts_with("->") || text.starts_with("→"))) {
            text.remove_prefix(text.front() == '-' ? 2 : sizeof "→" - 1);
        } else {
            return true;
        }
    }
    return false;
}

/// Removes a letter, a word or an arrow from the front, and gives its place in "UDLR".
std::size_t take_direction(std::string_view& text) {
    constexpr std::string_view order = "udlr";
    // Long paths are letters, and no word has one of these four in second place.
    const std::size_t place = order.find(lower(text.front()));
    if (place == order.npos || (text.size() > 1 && !contains(order, lower(text[1])))) {
        for (const auto& [spelling, letter] : spellings) {
            if (!equal_ignoring_case(text.substr(0, spelling.size()), spelling)) continue;
            text.remove_prefix(spelling.size());
            return order.find(lower(letter));
        }
    }
    if (place != order.npos) text.remove_prefix(1);
    return place;
}

void extend(Path& path, Move move, int run) {
    if (path.size() + run > max_steps) throw Error("a path has at most 500,000,000 steps");
    // Doubling holds the old and the new path at once, which near the limit would pass 1 GiB.
    if (path.size() > max_steps / 8) path.reserve(max_steps);
    path.insert(path.end(), run, move);
}

Path parse_directions(Shape shape, std::string_view text, Notation notation) {
    Path path;
    bool left_board = false;
    // In "Up → Left" the arrow only stands between moves.
    const bool skips_arrows = text.find_first_of("UDLRudlr") != std::string_view::npos;
    while (find_move(text, skips_arrows)) {
        const std::string_view from = text;
        const std::size_t direction = take_direction(text);
        if (direction == std::string_view::npos) {
            const std::string cause =
                "the moves must be U, D, L or R, or their words or arrows, not " + excerpt(from, 12);
            if (!is_digit(from[0])) throw Error(cause);
            throw Error(cause + "; for tiles, give ", Error::Field::notation, " number");
        }
        const int run = !text.empty() && is_digit(text.front()) ? take_number(text) : 1;
        if (run < 1 || run > max_cells) {
            throw Error("a run has 1 to 1,000,000 steps, not " + excerpt(from.substr(0, from.size() - text.size())));
        }
        // No step after a run that no board of this shape allows is ever made, so those take no memory.
        if (left_board) continue;
        left_board = run > std::max(shape.rows, shape.cols);
        const Move move = all_moves[direction];
        extend(path, notation == Notation::tile ? opposite(move) : move, run);
    }
    return path;
}

/// Removes a number from the front or, if `takes_letter`, a letter.
Label take_tile(std::string_view& text, bool takes_letter) {
    const std::string_view from = text;
    if (takes_letter && is_letter(from[0])) {
        text.remove_prefix(1);
        return letter_label(static_cast<char>(lower(from[0]) - 'a' + 'A'));
    }
    if (!is_digit(from[0])) throw Error("the moves must be the numbers of tiles, not " + excerpt(from, 12));
    const Label tile = take_number(text);
    if (tile > max_cells) throw Error("no board has a tile " + excerpt(from.substr(0, from.size() - text.size())));
    return tile;
}

/// Removes where a tile goes, as in "7:up", if that comes next. Gives the way of the blank.
std::optional<Move> take_way(std::string_view& text) {
    if (!text.starts_with(':')) return {};
    text.remove_prefix(1);
    const std::size_t direction = text.empty() ? std::string_view::npos : take_direction(text);
    if (direction == std::string_view::npos) throw Error("after a tile and a colon comes up, down, left or right");
    return opposite(all_moves[direction]);
}

ParsedMoves parse_tiles(const Board& start, std::string_view text) {
    ParsedMoves parsed;
    Replay replay(start);
    const bool is_lettered = std::ranges::any_of(start.labels(), letter_of);
    for (std::size_t count = 1; find_move(text, true); ++count) {
        const Label tile = take_tile(text, is_lettered);
        const std::optional<Move> way = take_way(text);
        if (!parsed.illegal.empty()) continue;
        const std::optional<Replay::Reach> reach = replay.toward(tile, way);
        if (reach && !reach->is_tied) {
            extend(parsed.path, reach->move, reach->steps);
            for (int step = 0; step < reach->steps; ++step) replay.slide(reach->move);
            continue;
        }
        const std::string move = "move " + std::to_string(count) + " slides tile " + label_name(tile);
        if (reach)
            throw Error(move + ", but two such tiles are equally near the blank: add where it goes, as " +
                        label_name(tile) + ":up");
        parsed.illegal =
            move + (replay.has(tile) ? ", which is not in line with the blank" : ", which is not on the board");
    }
    return parsed;
}

}  // namespace

std::string format_moves(const Board& start, std::span<const Move> path, Notation notation, bool compact) {
    std::string text;
    if (notation == Notation::number) {
        Replay replay(start);
        for (const Move move : path) {
            if (!text.empty()) text += ' ';
            const Label tile = replay.next_tile(move);
            text += label_name(tile);
            if (!start.is_numbered() && replay.toward(tile)->is_tied)
                (text += ':') += spellings[static_cast<std::size_t>(opposite(move))].first;
            replay.slide(move);
        }
        return text;
    }
    text.reserve(path.size());
    for (std::size_t step = 0; step < path.size();) {
        std::size_t run = 1;
        while (compact && step + run < path.size() && path[step + run] == path[step]) ++run;
        text += letters(notation)[static_cast<std::size_t>(path[step])];
        if (run > 1) text += std::to_string(run);
        step += run;
    }
    return text;
}

ParsedMoves parse_moves(const Board& start, std::string_view text, Notation notation) {
    std::string storage;
    text = fold(text, storage);
    if (notation == Notation::number) return parse_tiles(start, text);
    return {parse_directions(start.shape(), text, notation), {}};
}

}  // namespace taquin

#include <algorithm>
#include <utility>
#include <vector>

#include "notation/text.hpp"
#include "puzzle/position.hpp"
#include "taquin/error.hpp"
#include "taquin/notation.hpp"

namespace taquin {

using namespace notation;

namespace {

/// Several times what the largest board that can be solved needs.
constexpr std::size_t max_steps = 500'000'000;

/// By Move.
constexpr std::string_view letters(Notation notation) { return notation == Notation::tile ? "DURL" : "UDLR"; }

/// A board that follows the moves, to tell which tile each one slides.
class Replay {
public:
    explicit Replay(const Board& start) : shape_(start.shape()), labels_(start.labels()), blank_(start.blank_cell()) {}

    bool slides(Move move, Label tile) const {
        const int cell = neighbour(shape_, blank_, move);
        return cell != no_cell && labels_[cell] == tile;
    }

    Label slide(Move move) {
        const int cell = neighbour(shape_, blank_, move);
        if (cell == no_cell) throw Error("the path leaves the board");
        std::swap(labels_[blank_], labels_[cell]);
        return labels_[std::exchange(blank_, cell)];
    }

private:
    Shape shape_;
    std::vector<Label> labels_;
    int blank_;
};

/// Skips what may stand between moves. Returns whether anything is left.
bool find_move(std::string_view& text) {
    const auto is_filler = [](char c) {
        return is_space(c) || c == ',' || c == ';' || is_quote(c) || is_opener(c) || is_closer(c);
    };
    while (!text.empty() && is_filler(text.front())) text.remove_prefix(1);
    return !text.empty();
}

Path parse_letters(Shape shape, std::string_view text, Notation notation) {
    Path path;
    bool left_board = false;
    while (find_move(text)) {
        const std::string_view from = text;
        const auto is_named = [&](Move move) { return lower(letters(notation)[std::size_t(move)]) == lower(from[0]); };
        const auto move = std::ranges::find_if(all_moves, is_named);
        if (move == all_moves.end()) {
            throw Error("the moves must be U, D, L or R, not " + excerpt(from, 12) +
                        (is_digit(from[0]) ? "; for tiles, give --notation number" : ""));
        }
        text.remove_prefix(1);
        const int run = !text.empty() && is_digit(text.front()) ? take_number(text) : 1;
        if (run < 1 || run > max_cells) {
            throw Error("a run has 1 to 1,000,000 steps, not " + excerpt(from.substr(0, from.size() - text.size())));
        }
        // No step after a run that no board of this shape allows is ever made, so those take no memory.
        if (left_board) continue;
        left_board = run > std::max(shape.rows, shape.cols);
        if (path.size() + run > max_steps) throw Error("a path has at most 500,000,000 steps");
        // Doubling holds the old and the new path at once, which near the limit would pass 1 GiB.
        if (path.size() > max_steps / 8) path.reserve(max_steps);
        path.insert(path.end(), run, *move);
    }
    return path;
}

ParsedMoves parse_tiles(const Board& start, std::string_view text) {
    ParsedMoves parsed;
    Replay replay(start);
    while (find_move(text)) {
        const std::string_view from = text;
        if (!is_digit(from[0])) throw Error("the moves must be the numbers of tiles, not " + excerpt(from, 12));
        const Label tile = take_number(text);
        if (tile > max_cells) throw Error("no board has a tile " + excerpt(from.substr(0, from.size() - text.size())));
        if (!parsed.illegal.empty()) continue;
        const auto move = std::ranges::find_if(all_moves, [&](Move m) { return replay.slides(m, tile); });
        if (move == all_moves.end()) {
            const bool exists = tile != start.blank() && std::ranges::count(start.labels(), tile) > 0;
            parsed.illegal = "step " + std::to_string(parsed.path.size() + 1) + " slides tile " + std::to_string(tile) +
                             (exists ? ", which is not next to the blank" : ", which is not on the board");
        } else {
            replay.slide(*move);
            parsed.path.push_back(*move);
        }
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
            text += std::to_string(replay.slide(move));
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
    return {parse_letters(start.shape(), text, notation), {}};
}

}  // namespace taquin

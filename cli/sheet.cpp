#include "sheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "answers.hpp"
#include "drawing.hpp"
#include "prose.hpp"

namespace taquin::cli {
namespace {

constexpr std::size_t most_bytes = 32 << 20;
constexpr int usable_width = SvgFile::width - 2 * SvgFile::margin;
constexpr int gap = 18;
constexpr int line_height = 16;
constexpr double letter_width = 7.3;

int tile_side(Shape shape) { return std::min(30, usable_width / shape.cols); }

/// One while the pictures stay few, else a round number.
std::size_t moves_per_card(Shape shape, int length) {
    constexpr int round_number = 10;
    const int most_cards = std::clamp(2500 / shape.cells(), 12, 120);
    return length <= most_cards ? 1 : ((length - 1) / (round_number * most_cards) + 1) * round_number;
}

std::string verdict_text(const Solution& solution) {
    if (!solution.solvable) return "Unsolvable";
    if (solution.length == 0) return "Already solved";
    return counted(solution.length, "move") + (solution.optimal() ? ", proven shortest" : "");
}

}  // namespace

void Sheet::add(const Puzzle& puzzle, const StagedSolution& staged, const std::optional<std::string>& id) {
    const Shape shape = puzzle.shape();
    if (!is_drawable(shape)) {
        return console_.complain(
            fmt::format("--draw takes boards of up to {} rows and {} columns", most_drawn.rows, most_drawn.cols),
            ExitCode::bad_input);
    }
    if (svg_.bytes() > most_bytes) {
        if (!std::exchange(is_full_, true))
            console_.complain("--draw: the sheet is full, and later boards are left out", ExitCode::bad_input);
        return;
    }
    const Solution& solution = staged.solution;
    if (id) y_ += add_words(*id, SvgFile::margin, y_, usable_width) + line_height / 2;
    svg_.text(SvgFile::margin, y_ + line_height, "title", verdict_text(solution));
    y_ += 2 * line_height;

    const std::size_t moves = moves_per_card(shape, solution.length);
    const int least_width = staged.stages.empty() && moves == 1 ? 106 : (usable_width - 2 * gap) / 3;
    card_width_ = std::max(least_width, shape.cols * tile_side(shape));
    add_card({"Start"}, puzzle.board(), puzzle.goal());
    staged.stages.empty() ? add_moves(puzzle, solution, moves) : add_stages(puzzle, staged);
    end_row();
}

void Sheet::add_stages(const Puzzle& puzzle, const StagedSolution& staged) {
    Board board = puzzle.board();
    for (const Stage& stage : staged.stages) {
        const std::span<const Move> path = staged.path_of(stage);
        const std::string tiles = tiles_text(board, path, arguments_.chosen_metric());
        board = verify(Puzzle(board, puzzle.goal()), path).result;
        add_card({stage.name + ": " + counted(stage.length, "move"), path.empty() ? "" : "Slide" + tiles}, board,
                 puzzle.goal());
    }
}

void Sheet::add_moves(const Puzzle& puzzle, const Solution& solution, std::size_t moves_per_card) {
    const std::vector<NextMove> pushes = pushes_of(puzzle.board(), solution.path, arguments_.chosen_metric());
    Board board = puzzle.board();
    for (std::size_t first = 0; first < pushes.size(); first += moves_per_card) {
        const std::size_t end = std::min(first + moves_per_card, pushes.size());
        Path path;
        for (std::size_t next = first; next < end; ++next)
            path.insert(path.end(), pushes[next].steps, pushes[next].move);
        const Card card = end == first + 1
                              ? Card{fmt::format("Move {}", end), "Slide " + push_text(pushes[first]),
                                     board.is_numbered() ? std::optional(pushes[first].tile) : std::nullopt}
                              : Card{fmt::format("Moves {} to {}", first + 1, end),
                                     "Slide" + tiles_text(board, path, arguments_.chosen_metric())};
        board = verify(Puzzle(board, puzzle.goal()), path).result;
        add_card(card, board, puzzle.goal());
    }
}

void Sheet::add_card(const Card& card, const Board& board, const Board& goal) {
    if (x_ + card_width_ > SvgFile::margin + usable_width) end_row();
    svg_.text(x_, y_ + line_height, "head", card.heading);
    int top = y_ + line_height + 2;
    top += std::max(add_words(card.words, x_, top, card_width_), line_height) + line_height / 2;

    const Shape shape = board.shape();
    const int side = tile_side(shape);
    const int digits = static_cast<int>(label_width(board));
    const int font = std::min(side / 2, 3 * side / (2 * digits));
    svg_.box(x_, top, shape.cols * side, shape.rows * side, "frame");
    svg_.markup(fmt::format("<g font-size=\"{}\">\n", font));
    for (int cell = 0; cell < shape.cells(); ++cell) {
        const Label label = board.labels()[cell];
        if (cell == board.blank_cell()) continue;
        const int left = x_ + cell % shape.cols * side;
        const int upper = top + cell / shape.cols * side;
        svg_.box(left, upper, side, side,
                 label == card.moved            ? "moved"
                 : label == goal.labels()[cell] ? "placed"
                                                : "tile");
        svg_.text(left + side / 2, upper + side / 2 + font / 3, "face", label_name(label));
    }
    svg_.markup("</g>\n");
    x_ += card_width_ + gap;
    bottom_ = std::max(bottom_, top + shape.rows * side);
}

int Sheet::add_words(std::string_view words, int x, int y, int across) {
    const auto letters = static_cast<std::size_t>(across / letter_width);
    int height = 0;
    while (!words.empty()) {
        const std::size_t space = words.size() <= letters ? words.npos : words.rfind(' ', letters);
        const std::size_t end = std::min(space, words.size());
        svg_.text(x, y + (height += line_height), "note", words.substr(0, end));
        words.remove_prefix(std::min(end + 1, words.size()));
    }
    return height;
}

void Sheet::end_row() {
    x_ = SvgFile::margin;
    y_ = bottom_ + gap;
}

void Sheet::save() const {
    if (svg_.bytes() > 0) svg_.save(bottom_ + SvgFile::margin);
}

}  // namespace taquin::cli

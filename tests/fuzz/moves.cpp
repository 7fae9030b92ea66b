// The move reader, and the small readers of flags. Four bytes choose the rows, columns, blank's cell and notation.

#include <numeric>

#include "fuzz/fuzz.hpp"
#include "taquin/notation.hpp"
#include "taquin/puzzle.hpp"

namespace taquin::testing {
namespace {

/// The tiles are in order.
Board choose_board(Input& input) {
    const Shape shape{std::max(1, input.choose(8)), std::max(2, input.choose(8))};
    std::vector<Label> labels(shape.cells() - 1);
    std::iota(labels.begin(), labels.end(), 1);
    labels.insert(labels.begin() + input.choose(shape.cells()), 0);
    return {shape, labels};
}

/// With three kinds of tile.
Board in_letters(const Board& board) {
    std::vector<Label> labels = board.labels();
    for (Label& label : labels) label = label == 0 ? 0 : letter_label("DUX"[label % 3]);
    return Board::with_alike(board.shape(), labels);
}

void expect_verdict_of_single_steps(const Board& start, const Path& path, const Verdict& verdict) {
    Board board = start;
    std::size_t steps = 0;
    for (; steps < path.size(); ++steps) {
        std::optional<Board> next = after_move(board, path[steps]);
        if (!next) break;
        board = std::move(*next);
    }
    expect(verdict.steps == steps && verdict.result == board, "a replay ends where single steps do");
    expect(verdict.solved == (steps == path.size() && board == goal_board(start.shape())), "only the goal is solved");
    if (!verdict.solved) expect_fit_to_print(verdict.reason);
}

void expect_round_trips(const Board& start, const Path& legal) {
    for (const Notation notation : {Notation::blank, Notation::tile, Notation::number}) {
        for (const bool compact : {false, true}) {
            const std::string text = format_moves(start, legal, notation, compact);
            const ParsedMoves again = parse_moves(start, text, notation);
            expect(again.path == legal && again.illegal.empty(), "a written path reads back", text);
        }
    }
}

void read_as_flags(std::string_view text) {
    if (const std::optional<Shape> shape = unless_refused([&] { return parse_shape(text); })) {
        expect(shape->rows > 0 && shape->cells() >= 2 && shape->cells() <= max_cells, "a size is within the limits");
    }
    unless_refused([&] { return name(parse_goal(text)); });
    unless_refused([&] { return name(parse_metric(text)); });
    unless_refused([&] { return name(parse_notation(text)); });
}

void fuzz(Input input) {
    const Board start = choose_board(input);
    const int choice = input.choose(4);
    if (choice == 3) return read_as_flags(input.rest());

    const auto notation = static_cast<Notation>(choice);
    std::optional<ParsedMoves> moves = unless_refused([&] { return parse_moves(start, input.rest(), notation); });
    if (!moves) return;
    if (!moves->illegal.empty()) expect_fit_to_print(moves->illegal);
    expect(moves->path.size() <= max_cells + 8 * input.rest().size(), "short text takes little memory");

    const Verdict verdict = verify(Puzzle(start), moves->path);
    expect_verdict_of_single_steps(start, moves->path, verdict);
    expect(notation != Notation::number || verdict.steps == moves->path.size(), "tiles that slide stay on the board");
    moves->path.resize(verdict.steps);
    expect_round_trips(start, moves->path);
    const Board lettered = in_letters(start);
    expect_round_trips(lettered, moves->path);
    unless_refused([&] { return parse_moves(lettered, input.rest(), notation); });
    if (const auto scramble = unless_refused([&] { return parse_scramble(start, input.rest()); })) {
        expect(verify(Puzzle(scramble->board, start), scramble->way_back).solved, "a scramble has a way back");
    }
}

}  // namespace
}  // namespace taquin::testing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    taquin::testing::fuzz({data, size});
    return 0;
}

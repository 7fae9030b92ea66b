// The board reader. Six bytes choose the rows, columns, blank, goal, pairs and size of a piece; the text follows.

#include <array>

#include "fuzz/fuzz.hpp"
#include "text/reading.hpp"

namespace taquin::testing {
namespace {

ReadOptions choose_options(Input& input) {
    ReadOptions options;
    const Shape shape{input.choose(6), input.choose(6)};
    if (shape.cells() >= 2) options.shape = shape;
    if (const int blank = input.choose(16); blank >= 12) {
        options.read_blank(std::array{"b", "#", "99", "gap"}[blank - 12]);
    } else if (blank > 0) {
        options.blank = blank == 1 ? largest_label : blank - 2;
    }
    if (const int goal = input.choose(7); goal < 4) {
        options.goal = static_cast<Goal>(goal);
    } else if (goal == 4) {
        options.goal = Board({2, 2}, {3, 1, 4, 2});
    } else {
        options.goal = Board::with_alike({2, 2}, {goal == 5 ? 1 : letter_label('X'), any_label, any_label, any_label});
    }
    options.pairs = static_cast<Pairs>(input.choose(3));
    return options;
}

void expect_sound(const Board& board) {
    std::vector<Label> labels = board.labels();
    std::sort(labels.begin(), labels.end());
    expect(labels.size() >= 2 && static_cast<int>(labels.size()) == board.shape().cells(), "a board fills its shape");
    expect(labels[0] == 0 || labels[0] == 1, "labels start at 0 or 1");
    for (int cell = 1; cell < board.shape().cells(); ++cell)
        expect(labels[cell] == labels[0] + cell, "labels count up");
    const std::string text = format_board(board);
    expect(unless_refused([&] { return parse_board(text); }) == board, "a written board reads back", text);
}

void expect_sound_pattern(const Entry& entry) {
    const Puzzle& puzzle = *entry.puzzle;
    expect(std::ranges::count(puzzle.board().labels(), puzzle.board().blank()) == 1, "a start has one blank");
    expect(std::ranges::count(puzzle.board().labels(), any_label) == 0, "only a goal has free cells");
    const std::string text = format_entry(entry);
    const std::optional<Entry> again = unless_refused([&] { return parse_entry(text); });
    expect(again && again->puzzle->board() == puzzle.board() && again->puzzle->goal() == puzzle.goal(),
           "a written puzzle reads back", text);
}

void expect_sound(const Entry& entry, const ReadOptions& options) {
    expect(entry.line >= 1 && entry.puzzle.has_value() == entry.error.empty(), "an entry is a puzzle or an error");
    if (!entry.puzzle) {
        expect(entry.error.starts_with("line "), "an error names its line", entry.error);
        return expect_fit_to_print(entry.error);
    }
    const Board& board = entry.puzzle->board();
    const Board& goal = entry.puzzle->goal();
    entry.puzzle->is_numbered() ? expect_sound(board) : expect_sound_pattern(entry);
    expect(goal.shape() == board.shape() && goal.blank() == board.blank(), "a goal fits its board");
    expect(!options.shape || board.shape() == options.shape, "a given size holds", show(board));
}

bool same(const Entry& a, const Entry& b) {
    if (a.puzzle && b.puzzle && (a.puzzle->board() != b.puzzle->board() || a.puzzle->goal() != b.puzzle->goal()))
        return false;
    return a.line == b.line && a.error == b.error && a.moves == b.moves && a.notation == b.notation &&
           a.metric == b.metric && a.id == b.id;
}

void fuzz(Input input) {
    const ReadOptions options = choose_options(input);
    std::size_t piece = 1 + input.choose(64);
    std::string text(input.rest());
    // A line over 64 KiB is read before its end arrives. This word makes one, and the first piece ends soon after it.
    // That is slow, so only a few of the texts that hold the word get the long line.
    constexpr std::string_view long_gap = "<long gap>";
    if (const std::size_t gap = text.find(long_gap); gap != std::string::npos) {
        const std::size_t spaces = std::hash<std::string>{}(text) % 32 == 0 ? 1 << 16 : 1;
        text.replace(gap, long_gap.size(), spaces, ' ');
        piece += gap + spaces;
    }

    const Reading whole = read_all(text, options, text.size() + 1);
    expect(!whole.entries.empty() || !whole.thrown.empty(), "input gives a board or an error");
    if (!whole.thrown.empty()) expect_fit_to_print(whole.thrown);
    for (const Entry& entry : whole.entries) expect_sound(entry, options);

    const Reading piped = read_all(text, options, piece);
    expect(piped.thrown == whole.thrown && std::ranges::equal(piped.entries, whole.entries, same),
           "pieces read as the whole does", whole.summary() + '\n' + piped.summary());
}

}  // namespace
}  // namespace taquin::testing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    taquin::testing::fuzz({data, size});
    return 0;
}

#include "puzzle/inversions.hpp"

#include <numeric>
#include <utility>
#include <vector>

#include "puzzle/labels.hpp"
#include "puzzle/parity.hpp"
#include "taquin/error.hpp"
#include "taquin/working.hpp"

namespace taquin {

namespace {

constexpr std::size_t most_listed_cells = 36;
constexpr std::size_t most_summed_cells = 400;

/// By cell, the smaller tiles after it; none for the blank. A Fenwick tree counts the labels that it has passed.
std::vector<int> smaller_after(const Board& board) {
    const int cells = board.shape().cells();
    std::vector<int> counts(cells);
    std::vector<int> tree(cells + 1);
    for (int cell = cells - 1; cell >= 0; --cell) {
        if (cell == board.blank_cell()) continue;
        const Label label = board.labels()[cell];
        for (int node = label; node > 0; node &= node - 1) counts[cell] += tree[node];
        for (int node = label + 1; node <= cells; node += node & -node) ++tree[node];
    }
    return counts;
}

/// Writes numbers and text in turn.
struct Text {
    Text& operator<<(const char* words) {
        all += words;
        return *this;
    }
    Text& operator<<(std::uint64_t number) { return *this << std::to_string(number).c_str(); }

    std::string all;
};

const char* parity(std::uint64_t number) { return number % 2 == 0 ? " (even)" : " (odd)"; }

/// What the two rules need of a board.
struct Counts {
    explicit Counts(const Board& board)
        : inversions(count_inversions(board)),
          row(board.blank_cell() / board.shape().cols),
          col(board.blank_cell() % board.shape().cols),
          after_blank(board.shape().cells() - 1 - board.blank_cell()),
          adds_row(board.shape().cols % 2 == 0) {}

    const char* noun() const { return inversions == 1 ? " inversion" : " inversions"; }

    void write_without_blank(Text& text) const {
        text << inversions << noun();
        if (adds_row) text << " + blank's row " << row << " = " << inversions + row;
        text << parity(adds_row ? inversions + row : inversions);
    }

    void write_with_blank(Text& text) const {
        const std::uint64_t all = inversions + after_blank;
        text << "  " << inversions << " + " << after_blank << " after the blank = " << all << "\n";
        text << "  " << all << " + row " << row << " + column " << col << " = " << all + row + col;
        text << parity(all + row + col) << "\n";
    }

    std::uint64_t inversions;
    std::uint64_t row;
    std::uint64_t col;
    std::uint64_t after_blank;
    bool adds_row;
};

/// The blank is left out, unless it is given a label.
void write_labels(Text& text, const char* title, const Board& board, Label blank_as = -1) {
    text << title;
    for (const Label label : board.labels()) {
        const Label shown = label == board.blank() ? blank_as : label;
        if (shown >= 0 && board.labels().size() <= most_summed_cells) text << " " << shown;
    }
    text << "\n";
}

void write_pairs(Text& text, const char* title, const Board& board) {
    write_labels(text, title, board);
    const std::vector<Label>& labels = board.labels();
    if (labels.size() > most_summed_cells) return;
    const std::vector<int> counts = smaller_after(board);
    for (std::size_t cell = 0; cell < labels.size(); ++cell) {
        if (counts[cell] == 0) continue;
        text << "  " << labels[cell] << " comes before";
        for (std::size_t later = cell; later < labels.size() && labels.size() <= most_listed_cells; ++later) {
            if (labels[later] < labels[cell] && labels[later] != board.blank()) text << " " << labels[later];
        }
        text << (labels.size() <= most_listed_cells ? ": " : " smaller tiles: ") << counts[cell] << "\n";
    }
}

}  // namespace

std::uint64_t count_inversions(const Board& board) {
    if (!board.is_numbered()) throw Error("only a board with each number once has inversions");
    const std::vector<int> counts = smaller_after(board);
    return std::accumulate(counts.begin(), counts.end(), std::uint64_t{0});
}

std::string summarise_inversions(const Puzzle& puzzle) {
    Text text;
    const Counts board(puzzle.board());
    board.write_without_blank(text << "the board has ");
    Counts(puzzle.goal()).write_without_blank(text << ", and its goal ");
    text << (board.adds_row ? ", with the top row as 0; on an even" : "; on an odd")
         << " width no move changes that parity, so ";
    text << (is_solvable(puzzle) ? "the two must match, and they do" : "the two can never match");
    return std::move(text.all);
}

std::string explain_inversions(const Puzzle& puzzle) {
    Text text;
    if (!puzzle.is_numbered()) {
        text << "Inversions need each number once, in the board and in its goal.\nHere, ";
        return text.all + explain_solvability(puzzle) + ".\n";
    }
    const std::pair<const char*, const Board*> sides[] = {{"Board:", &puzzle.board()}, {"Goal:", &puzzle.goal()}};
    const bool on_line = is_line(puzzle.shape());
    const char* verdict =
        is_solvable(puzzle) ? "The parities match: solvable.\n" : "The parities differ: unsolvable.\n";

    text << "An inversion is a pair with the larger number first, read row by row.\n";
    text << (on_line ? "" : "Rows and columns count from 0, at the top left.\n\n1. With the blank left out\n");
    for (const auto& [title, board] : sides) {
        write_pairs(text, title, *board);
        Counts counts(*board);
        counts.adds_row = counts.adds_row && !on_line;
        counts.write_without_blank(text << "  ");
        text << "\n";
    }
    if (on_line) return text.all + "Parity decides nothing here: " + explain_solvability(puzzle) + ".\n";
    const int passed = puzzle.shape().cols - 1;
    text << "A move along a row keeps the order. One up or down takes a tile past " << passed;
    text << (passed % 2 == 0 ? ", which keeps the parity.\n"
                             : " and changes the blank's row by 1, which keeps the parity of the sum.\n");
    text << verdict;

    const Label largest = Labelling::of(puzzle.board()).tile(puzzle.shape().cells() - 2) + 1;
    text << "\n2. With the blank as the largest label, " << largest << "\n";
    for (const auto& [title, board] : sides) {
        write_labels(text, title, *board, largest);
        Counts(*board).write_with_blank(text);
    }
    text << "A move swaps two labels and takes the blank one row or column on, which keeps the parity of the sum.\n";
    return text.all + verdict;
}

}  // namespace taquin

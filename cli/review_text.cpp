#include "review_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "prose.hpp"

namespace taquin::cli {
namespace {

constexpr std::size_t most_listed = 100;
constexpr std::size_t chart_columns = 64;
constexpr int chart_rows = 6;

std::string scores_text(const Review& review) {
    std::string text = fmt::format("\n{:<14}{:>8}{:>8}\n", "Metric", "Played", "Best");
    for (const Metric metric : {Metric::single, Metric::multi}) {
        const Score& score = review.scores.at(static_cast<std::size_t>(metric));
        text += fmt::format("{:<14}{:>8}{:>8}{}\n", fmt::format("{}-tile", name(metric)), score.length, score.best,
                            score.optimal ? "" : " or fewer");
    }
    return text;
}

std::string mistakes_text(const Review& review) {
    if (review.mistakes.empty()) return review.proven ? "\nNo move lost ground.\n" : "\nNo better move was found.\n";
    std::string text = fmt::format("\n{} lost ground:\n", counted(review.mistakes.size(), "move"));
    for (const Mistake& mistake : std::span(review.mistakes).first(std::min(review.mistakes.size(), most_listed))) {
        const std::string better =
            mistake.better ? fmt::format("{} {} better", push_text(*mistake.better), mistake.proven ? "was" : "looks")
                           : "the board was solved";
        text += fmt::format("  Move {}: {} lost {}; {}.\n", mistake.move + 1, push_text(mistake.played), mistake.lost,
                            better);
    }
    if (review.mistakes.size() > most_listed) text += "  --json lists the rest.\n";
    return text;
}

std::string splits_text(const Review& review) {
    if (review.splits.empty()) return "";
    std::string text = fmt::format("\n{:<6}{:>8}{:>8}{:>8}\n", "Row", "Done at", "Moves", "Lost");
    for (const Split& split : review.splits)
        text += fmt::format("{:<6}{:>8}{:>8}{:>8}\n", split.row + 1, split.end, split.length, split.lost);
    return text;
}

/// Each column shows the highest of its lengths, and has a mark below it if one of its moves was a mistake.
std::string chart(const Review& review) {
    const std::size_t count = review.remaining.size();
    const std::size_t columns = std::min(count, chart_columns);
    std::vector<int> heights(columns);
    for (std::size_t made = 0; made < count; ++made) {
        int& height = heights[made * columns / count];
        height = std::max(height, review.remaining[made]);
    }
    std::string axis(columns, '-');
    for (const Mistake& mistake : review.mistakes) axis[(mistake.move + 1) * columns / count] = '^';

    const int top = std::ranges::max(heights);
    const int rows = std::min(top, chart_rows);
    const std::size_t margin = std::to_string(top).size();
    std::string text = "\nMoves left after each move, with ^ under the mistakes:\n";
    for (int row = rows; row > 0; --row) {
        std::string bars;
        // In half rows, rounded up.
        for (const int height : heights)
            bars += " .:"[std::clamp((2 * rows * height + top - 1) / top - 2 * row + 2, 0, 2)];
        bars.erase(bars.find_last_not_of(' ') + 1);
        text += fmt::format("{:>{}} |{}\n", row == rows ? std::to_string(top) : "", margin, bars);
    }
    return text + fmt::format("{:>{}} +{} {}\n", 0, margin, axis, count - 1);
}

}  // namespace

std::string review_text(const Puzzle& puzzle, const Review& review, const MoveOptions& options,
                        const Console& console) {
    std::string text = fmt::format("Best: {}\n", length_text(review.best, console));
    if (review.best.length > 0) text += fmt::format("      {}\n", options.format(puzzle.board(), review.best.path));
    if (review.excess > 0) text += fmt::format("Excess: {}.\n", counted(*review.excess, "move"));
    if (review.stopped)
        text += fmt::format("The lengths are the best found, and not all proven: {}.\n", stop_text(*review.stopped));
    if (review.remaining.size() == 1) return text;
    return text + scores_text(review) + mistakes_text(review) + splits_text(review) + chart(review);
}

}  // namespace taquin::cli

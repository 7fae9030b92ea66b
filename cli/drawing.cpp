#include "drawing.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace taquin::cli {

std::size_t label_width(const Board& board) {
    const auto number = [](Label label) { return letter_of(label) != 0 ? 0 : label; };
    return label_name(std::ranges::max(board.labels(), {}, number)).size();
}

Shape drawn_size(const Board& board) {
    return {board.shape().rows + 2, board.shape().cols * static_cast<int>(label_width(board) + 3) + 1};
}

std::string draw(const Board& board, const Board& goal, const Console& console, std::span<const Label> marked) {
    const std::vector<Label>& labels = board.labels();
    const auto cols = static_cast<std::size_t>(board.shape().cols);
    const std::size_t width = label_width(board);

    std::string border = "+";
    for (std::size_t col = 0; col < cols; ++col) border += std::string(width + 2, '-') + '+';
    border += '\n';

    std::string text = border;
    for (std::size_t cell = 0; cell < labels.size(); ++cell) {
        const Label label = labels[cell];
        std::string face = fmt::format(" {:>{}} ", label_name(label), width);
        if (label == board.blank()) {
            // In a single column, an empty cell would read back as an empty row.
            face = fmt::format(" {:>{}} ", cols == 1 ? "_" : "", width);
        } else if (std::find(marked.begin(), marked.end(), label) != marked.end()) {
            face = console.paint(face, Style::marked);
        } else if (label == goal.labels()[cell]) {
            face = console.paint(face, Style::good);
        }
        text += '|' + face;
        if (cell % cols == cols - 1) text += "|\n";
    }
    return text + border;
}

}  // namespace taquin::cli

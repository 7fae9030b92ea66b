#pragma once

#include <optional>
#include <span>
#include <string>

#include "arguments.hpp"
#include "console.hpp"
#include "svg.hpp"
#include "taquin/stages.hpp"

namespace taquin::cli {

/// The solutions of `solve --draw`, as pictures to follow: one for each stage, or else for each move or few moves.
class Sheet {
public:
    Sheet(const Arguments& arguments, Console& console)
        : arguments_(arguments), console_(console), svg_(arguments.draw.value()) {}

    /// Complains, and leaves it out, if it is too large to draw.
    void add(const Puzzle& puzzle, const StagedSolution& staged, const std::optional<std::string>& id);
    /// Leaves the file alone if nothing was drawn.
    void save() const;

private:
    struct Card {
        std::string heading;
        std::string words;
        /// The tile that has just moved.
        std::optional<Label> moved;
    };

    void add_stages(const Puzzle& puzzle, const StagedSolution& staged);
    void add_moves(const Puzzle& puzzle, const Solution& solution, std::size_t moves_per_card);
    void add_card(const Card& card, const Board& board, const Board& goal);
    /// Returns the height that they take.
    int add_words(std::string_view words, int x, int y, int across);
    void end_row();

    const Arguments& arguments_;
    Console& console_;
    SvgFile svg_;
    bool is_full_ = false;
    int card_width_ = 0;
    /// Where the next card goes, and where the cards of its row end.
    int x_ = SvgFile::margin;
    int y_ = SvgFile::margin;
    int bottom_ = SvgFile::margin;
};

}  // namespace taquin::cli

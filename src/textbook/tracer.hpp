#pragma once

#include <utility>
#include <vector>

#include "textbook/textbook_options.hpp"
#include "textbook/tile_board.hpp"

namespace taquin::textbook {

using Event = SearchStep::Event;

/// Keeps the first steps of a search.
class Tracer {
public:
    Tracer(const TextbookOptions& options, std::vector<SearchStep>& steps)
        : options_(options), steps_(steps), left_(options.trace) {}

    bool is_on() const { return left_ > 0; }

    /// Only while it is on.
    void add(SearchStep step) {
        steps_.push_back(std::move(step));
        --left_;
    }

    void note(Event event, const TileBoard& board, int depth, int estimate) {
        if (is_on()) [[unlikely]]
            add_board(event, board, depth, estimate);
    }

private:
    [[gnu::noinline]] void add_board(Event event, const TileBoard& board, int depth, int estimate) {
        SearchStep step{.event = event, .depth = depth, .estimate = estimate};
        for (const int tile : board.tiles()) step.board.push_back(options_.label(tile));
        add(std::move(step));
    }

    const TextbookOptions& options_;
    std::vector<SearchStep>& steps_;
    std::size_t left_;
};

}  // namespace taquin::textbook

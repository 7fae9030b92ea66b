#include "game.hpp"

namespace taquin::cli {

void Game::move(Move move) {
    if (step(move)) made_.push_back(move);
}

void Game::undo() {
    if (made_.empty()) return;
    step(opposite(made_.back()));
    made_.pop_back();
}

void Game::restart() {
    while (!made_.empty()) undo();
}

Hint Game::think(Solver& solver, const Limits& limits) const {
    return solver.hint(Puzzle(board_, goal()), limits, {.metric = metric_, .known_path = way_on_});
}

void Game::learn(Hint hint) {
    way_on_ = hint.solution.path;
    hint_ = std::move(hint);
}

bool Game::step(Move move) {
    std::optional<Board> next = after_move(board_, move);
    if (!next) return false;
    board_ = std::move(*next);
    hint_.reset();
    if (!way_on_.empty() && way_on_.front() == move) {
        way_on_.erase(way_on_.begin());
    } else {
        way_on_.insert(way_on_.begin(), opposite(move));
    }
    return true;
}

}  // namespace taquin::cli

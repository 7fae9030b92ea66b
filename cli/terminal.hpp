#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "keys.hpp"
#include "taquin/board.hpp"

namespace taquin::cli {

/// Holds the terminal for a game: keys arrive at once, and the game has a screen of its own.
/// The terminal is given back on any exit, by signal too, and for as long as the process is suspended or in the
/// background. Keys that were not read by then are dropped. There can be only one at a time.
class Terminal {
public:
    /// Throws Error if there is no terminal.
    Terminal();
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
    ~Terminal();

    /// In characters, if the terminal tells.
    std::optional<Shape> size() const;
    /// Replaces what is on the screen.
    void show(std::string text);
    /// Waits that long at most for the first. Gives `quit` when no more keys can come.
    std::vector<Key> read_keys(std::chrono::milliseconds patience);

private:
    std::string shown_;
};

}  // namespace taquin::cli

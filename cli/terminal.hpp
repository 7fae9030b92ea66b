#pragma once

#include <string_view>

namespace taquin::cli {

enum class Key { up, down, left, right, undo, hint, restart, deal, quit, other };

/// Holds the terminal for a game: keys arrive one by one, and the game has a screen of its own.
/// The terminal is given back on any exit, by signal too, and for as long as the process is suspended.
/// There can be only one at a time.
class Terminal {
public:
    /// Throws Error if there is no terminal.
    Terminal();
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
    ~Terminal();

    /// Replaces what is on the screen.
    void show(std::string_view text);

    bool has_key() const;
    /// Waits for a key. Gives `other` when the screen needs drawing again, and `quit` when no more keys can come.
    Key read_key();
};

}  // namespace taquin::cli

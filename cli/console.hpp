#pragma once

#include <chrono>
#include <mutex>
#include <string>
#include <string_view>

#include "echo.hpp"

namespace taquin::cli {

enum class ExitCode {
    done = 0,
    unsolved = 1,
    bad_input = 2,
    limit = 3,
    system = 4,
    interrupted = 130,
    terminated = 143
};

enum class Style { good, bad, strong, marked };

/// Standard output, standard error and the exit code. Safe to use from several threads.
///
/// Answers are gathered into large writes, but never held back for long. A failed write halts the work.
class Console {
public:
    Console();

    void write(std::string_view text);
    void flush();
    /// For long waits: flushes, and halts the work if no one reads the output any more.
    void keep_up();

    /// Writes a line to standard error, after the answers so far. Whatever input it quotes is made printable.
    void tell(std::string_view message, std::size_t longest = longest_message);
    void complain(std::string_view message, ExitCode code);
    /// The highest code noted is the one that `finish` gives.
    void note(ExitCode code);

    /// Whether someone is watching standard error.
    bool watched() const { return watched_; }
    /// Shows a line on standard error until anything else is written.
    void show_status(std::string_view line);

    /// `text` in colour, where standard output takes colour.
    std::string paint(std::string_view text, Style style) const;

    ExitCode finish();

private:
    using Clock = std::chrono::steady_clock;

    // These need the lock.
    void send();
    void clear_status();
    void fail(int error);

    const bool watched_;
    const bool coloured_;
    std::mutex mutex_;
    std::string pending_;
    Clock::time_point sent_at_ = Clock::now();
    bool status_shown_ = false;
    int write_error_ = 0;
    ExitCode code_ = ExitCode::done;
};

}  // namespace taquin::cli

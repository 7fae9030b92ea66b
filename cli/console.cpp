#include "console.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>

#include "echo.hpp"
#include "signals.hpp"

namespace taquin::cli {
namespace {

constexpr std::size_t most_pending = std::size_t{1} << 16;
constexpr std::chrono::milliseconds longest_delay{20};

std::string_view environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

bool is_screen(int descriptor) { return isatty(descriptor) != 0 && environment("TERM") != "dumb"; }

std::size_t screen_width(int descriptor) {
    winsize size{};
    return ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

/// Gives errno, or zero if all was written.
int write_all(int descriptor, std::string_view text) {
    while (!text.empty()) {
        const ssize_t count = ::write(descriptor, text.data(), text.size());
        if (count >= 0) {
            text.remove_prefix(static_cast<std::size_t>(count));
        } else if (errno == EAGAIN) {
            pollfd wanted{descriptor, POLLOUT, 0};
            poll(&wanted, 1, -1);
        } else if (errno != EINTR) {
            return errno;
        }
    }
    return 0;
}

/// A file opened later would take the number of a closed stream, and get the answers. What stands in still fails.
void hold_closed_streams() {
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) < 0) open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
    }
}

}  // namespace

Console::Console()
    : watched_(is_screen(STDERR_FILENO)), coloured_(is_screen(STDOUT_FILENO) && environment("NO_COLOR").empty()) {
    hold_closed_streams();
}

void Console::write(std::string_view text) {
    const std::lock_guard lock(mutex_);
    pending_ += text;
    if (pending_.size() >= most_pending || Clock::now() - sent_at_ >= longest_delay) send();
}

void Console::flush() {
    const std::lock_guard lock(mutex_);
    send();
}

void Console::keep_up() {
    const std::lock_guard lock(mutex_);
    if (!pending_.empty()) send();
    pollfd output{STDOUT_FILENO, 0, 0};
    if (poll(&output, 1, 0) > 0 && (output.revents & POLLERR) != 0) fail(EPIPE);
}

void Console::tell(std::string_view message, std::size_t longest) {
    const std::lock_guard lock(mutex_);
    send();
    write_all(STDERR_FILENO, fmt::format("taquin: {}\n", printable(message, longest)));
}

void Console::complain(std::string_view message, ExitCode code) {
    note(code);
    tell(message, code == ExitCode::bad_input ? longest_reading : longest_message);
}

void Console::note(ExitCode code) {
    const std::lock_guard lock(mutex_);
    code_ = std::max(code_, code);
}

void Console::show_status(std::string_view line) {
    const std::lock_guard lock(mutex_);
    // A line that wrapped could not be erased.
    write_all(STDERR_FILENO, fmt::format("\r{}\x1b[K", line.substr(0, screen_width(STDERR_FILENO) - 1)));
    status_shown_ = true;
}

std::string Console::paint(std::string_view text, Style style) const {
    static constexpr std::array codes{"32", "31", "1", "1;7;33"};
    if (!coloured_) return std::string(text);
    return fmt::format("\x1b[{}m{}\x1b[0m", codes.at(static_cast<std::size_t>(style)), text);
}

ExitCode Console::finish() {
    flush();
    if (write_error_ != 0) {
        complain(fmt::format("cannot write the output: {}", std::strerror(write_error_)), ExitCode::system);
    }
    if (halting_signal() != 0) note(halting_signal() == SIGINT ? ExitCode::interrupted : ExitCode::terminated);
    return code_;
}

void Console::send() {
    clear_status();
    if (write_error_ == 0) {
        if (const int error = write_all(STDOUT_FILENO, pending_)) fail(error);
    }
    pending_.clear();
    sent_at_ = Clock::now();
}

void Console::clear_status() {
    if (status_shown_) write_all(STDERR_FILENO, "\r\x1b[K");
    status_shown_ = false;
}

void Console::fail(int error) {
    clear_status();
    if (error == EPIPE) std::raise(SIGPIPE);
    write_error_ = error;
    halt();
}

}  // namespace taquin::cli

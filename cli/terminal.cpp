#include "terminal.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <string_view>
#include <thread>

#include "signals.hpp"
#include "taquin/error.hpp"

namespace taquin::cli {
namespace {

// The alternate screen, without cursor or line wrap, and with marks around a paste; and back.
constexpr std::string_view enter_codes = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h";
constexpr std::string_view leave_codes = "\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l";

constexpr std::array caught_signals{SIGINT,  SIGTERM, SIGHUP,  SIGQUIT, SIGABRT, SIGSEGV, SIGBUS,  SIGFPE,  SIGILL,
                                    SIGPIPE, SIGALRM, SIGXCPU, SIGUSR1, SIGUSR2, SIGTSTP, SIGCONT, SIGWINCH};

// Signal handlers need these, so they cannot be members.
int keyboard = -1;
termios usual_mode;
std::array<struct sigaction, NSIG> usual_actions;
std::atomic<bool> entered{false};
/// Whether to take the terminal and draw afresh, once the process is in the foreground.
std::atomic<bool> wanted{false};

void put(std::string_view text) {
    while (!text.empty()) {
        const ssize_t count = write(STDOUT_FILENO, text.data(), text.size());
        if (count < 0 && errno != EINTR) return;
        if (count > 0) text.remove_prefix(static_cast<std::size_t>(count));
    }
}

/// To use the terminal from there would stop the process again, even on its way out after `kill`.
bool in_background() {
    const pid_t foreground = tcgetpgrp(keyboard);
    return foreground > 0 && foreground != getpgrp();
}

void enter() {
    if (!entered) tcgetattr(keyboard, &usual_mode);
    termios mode = usual_mode;
    mode.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
    mode.c_cc[VMIN] = 1;
    mode.c_cc[VTIME] = 0;
    if (!entered.exchange(true)) put(enter_codes);
    tcsetattr(keyboard, TCSANOW, &mode);
}

void leave() {
    if (!entered.exchange(false)) return;
    if (!in_background()) {
        // Else the shell would get what is left of the keys.
        tcflush(keyboard, TCIFLUSH);
        tcsetattr(keyboard, TCSANOW, &usual_mode);
    }
    put(leave_codes);
}

/// Lets a signal have its usual effect now, and then catches it again.
void pass_on(int signal) {
    struct sigaction ours = {};
    sigaction(signal, &usual_actions[signal], &ours);
    std::raise(signal);
    sigaction(signal, &ours, nullptr);
}

void on_signal(int signal) {
    const int saved_errno = errno;
    if (signal != SIGCONT && signal != SIGWINCH) {
        leave();
        pass_on(signal);
    }
    wanted = true;
    errno = saved_errno;
}

bool wait_for_input(std::chrono::milliseconds patience) {
    pollfd input{keyboard, POLLIN, 0};
    return poll(&input, 1, static_cast<int>(patience.count())) > 0;
}

}  // namespace

Terminal::Terminal() {
    // Standard input may have brought the board.
    keyboard = isatty(STDIN_FILENO) != 0 ? dup(STDIN_FILENO) : open("/dev/tty", O_RDONLY | O_CLOEXEC);
    if (keyboard < 0) throw Error("play needs a terminal to read keys from");
    struct sigaction action = {};
    action.sa_handler = on_signal;
    action.sa_flags = SA_NODEFER;  // So that `pass_on` takes effect inside the handler.
    for (const int signal : caught_signals) {
        sigaction(signal, nullptr, &usual_actions[signal]);
        if (usual_actions[signal].sa_handler != SIG_IGN) sigaction(signal, &action, nullptr);
    }
    wanted = true;
}

Terminal::~Terminal() {
    leave();
    for (const int signal : caught_signals) sigaction(signal, &usual_actions[signal], nullptr);
    close(keyboard);
    keyboard = -1;
}

std::optional<Shape> Terminal::size() const {
    winsize size{};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_row == 0 || size.ws_col == 0) return {};
    return Shape{size.ws_row, size.ws_col};
}

void Terminal::show(std::string text) {
    if (halted() || in_background()) return;
    if (wanted.exchange(false)) {
        enter();
    } else if (!entered || text == shown_) {
        return;
    }
    shown_ = std::move(text);
    // Each line erases the rest of the old one, which flickers less than clearing the screen.
    std::string codes = "\x1b[H";
    for (const char letter : shown_) {
        if (letter == '\n') codes += "\x1b[K";
        codes += letter;
    }
    put(codes + "\x1b[J");
}

std::vector<Key> Terminal::read_keys(std::chrono::milliseconds patience) {
    if (!entered || in_background()) {
        std::this_thread::sleep_for(patience);
        return {};
    }
    Burst burst;
    std::array<char, 4096> bytes{};
    for (; !halted() && wait_for_input(patience) && entered; patience = burst.patience()) {
        const ssize_t count = read(keyboard, bytes.data(), bytes.size());
        if (count < 0 && (errno == EINTR || errno == EAGAIN)) break;
        if (count <= 0) return {Key::quit};
        for (const char byte : std::string_view(bytes.data(), static_cast<std::size_t>(count))) burst.add(byte);
    }
    return burst.keys();
}

}  // namespace taquin::cli

#include "terminal.hpp"

#include <fcntl.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cctype>
#include <cerrno>
#include <csignal>
#include <string>

#include "signals.hpp"
#include "taquin/error.hpp"

namespace taquin::cli {
namespace {

// The alternate screen, without cursor or line wrap; and back.
constexpr std::string_view enter_codes = "\x1b[?1049h\x1b[?25l\x1b[?7l";
constexpr std::string_view leave_codes = "\x1b[?7h\x1b[?25h\x1b[?1049l";

constexpr std::array caught_signals{SIGINT,  SIGTERM, SIGHUP,  SIGQUIT, SIGABRT, SIGSEGV, SIGBUS,  SIGFPE,  SIGILL,
                                    SIGPIPE, SIGALRM, SIGXCPU, SIGUSR1, SIGUSR2, SIGTSTP, SIGCONT, SIGWINCH};

// Signal handlers need these, so they cannot be members.
int keyboard = -1;
termios usual_mode;
std::array<struct sigaction, NSIG> usual_actions;
std::atomic<bool> entered{false};
std::atomic<bool> stale{false};

void put(std::string_view text) {
    while (!text.empty()) {
        const ssize_t count = write(STDOUT_FILENO, text.data(), text.size());
        if (count < 0 && errno != EINTR) return;
        if (count > 0) text.remove_prefix(static_cast<std::size_t>(count));
    }
}

void enter() {
    termios mode = usual_mode;
    mode.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
    mode.c_cc[VMIN] = 1;
    mode.c_cc[VTIME] = 0;
    tcsetattr(keyboard, TCSANOW, &mode);
    if (!entered.exchange(true)) put(enter_codes);
}

void leave() {
    if (!entered.exchange(false)) return;
    put(leave_codes);
    tcsetattr(keyboard, TCSANOW, &usual_mode);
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
    if (signal != SIGWINCH && !halted()) enter();
    stale = true;
    errno = saved_errno;
}

bool wait_for_key(int milliseconds) {
    pollfd wanted{keyboard, POLLIN, 0};
    return poll(&wanted, 1, milliseconds) > 0;
}

/// Gives -1 if none comes.
int read_byte(int milliseconds) {
    unsigned char byte = 0;
    return wait_for_key(milliseconds) && read(keyboard, &byte, 1) == 1 ? byte : -1;
}

/// After an escape: "[A" or "OA" is an arrow, with modifiers as in "[1;5A".
Key read_escape() {
    constexpr int patience = 50;
    int byte = read_byte(patience);
    if (byte < 0) return Key::quit;
    if (byte != '[' && byte != 'O') return Key::other;
    do {
        byte = read_byte(patience);
    } while (byte >= ' ' && byte < '@');
    constexpr std::array arrows{Key::up, Key::down, Key::right, Key::left};
    return byte >= 'A' && byte <= 'D' ? arrows[byte - 'A'] : Key::other;
}

}  // namespace

Terminal::Terminal() {
    if (isatty(STDOUT_FILENO) != 0) {
        // Standard input may have brought the board.
        keyboard = isatty(STDIN_FILENO) != 0 ? dup(STDIN_FILENO) : open("/dev/tty", O_RDONLY | O_CLOEXEC);
    }
    if (keyboard < 0 || tcgetattr(keyboard, &usual_mode) != 0) {
        throw Error("play needs a terminal; \"taquin hint\" answers on a pipe");
    }
    struct sigaction action = {};
    action.sa_handler = on_signal;
    action.sa_flags = SA_NODEFER;  // So that `pass_on` takes effect inside the handler.
    for (const int signal : caught_signals) {
        sigaction(signal, nullptr, &usual_actions[signal]);
        if (usual_actions[signal].sa_handler != SIG_IGN) sigaction(signal, &action, nullptr);
    }
    enter();
}

Terminal::~Terminal() {
    leave();
    for (const int signal : caught_signals) sigaction(signal, &usual_actions[signal], nullptr);
    close(keyboard);
    keyboard = -1;
}

void Terminal::show(std::string_view text) {
    if (!entered) return;
    // Each line erases the rest of the old one, which flickers less than clearing the screen.
    std::string codes = "\x1b[H";
    for (const char letter : text) {
        if (letter == '\n') codes += "\x1b[K";
        codes += letter;
    }
    put(codes + "\x1b[J");
}

bool Terminal::has_key() const { return wait_for_key(0); }

Key Terminal::read_key() {
    while (!halted() && !wait_for_key(250)) {
        if (stale.exchange(false)) return Key::other;
    }
    const int byte = halted() ? -1 : read_byte(0);
    switch (std::tolower(byte)) {
        case '\x1b': return read_escape();
        case 'w': return Key::up;
        case 's': return Key::down;
        case 'a': return Key::left;
        case 'd': return Key::right;
        case 'u':
        case '\b':
        case '\x7f': return Key::undo;
        case 'h':
        case '?': return Key::hint;
        case 'r': return Key::restart;
        case 'n': return Key::deal;
        case 'q':
        case '\x04':
        case -1: return Key::quit;
        default: return Key::other;
    }
}

}  // namespace taquin::cli

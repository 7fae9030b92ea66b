#include "signals.hpp"

#include <csignal>
#include <cstdint>
#include <ctime>
#include <initializer_list>

namespace taquin::cli {
namespace {

// timeout(1) and the like signal both the process and its group: so soon after the first, it is the same Ctrl-C.
constexpr std::int64_t echo_milliseconds = 100;

std::atomic<bool> halt_asked{false};
std::atomic<std::int64_t> interrupted_at{0};
std::atomic<int> first_signal{0};

std::int64_t milliseconds_now() {
    timespec now{};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return std::int64_t{now.tv_sec} * 1000 + now.tv_nsec / 1'000'000 + 1;
}

void on_interrupt(int number) {
    const std::int64_t now = milliseconds_now();
    std::int64_t first = 0;
    if (interrupted_at.compare_exchange_strong(first, now)) {
        first_signal = number;
    } else if (now - first > echo_milliseconds) {
        std::signal(number, SIG_DFL);
        std::raise(number);
    }
    halt_asked = true;
}

}  // namespace

void handle_signals() {
    // A write past the limit on file sizes then fails like any other.
    std::signal(SIGXFSZ, SIG_IGN);

    for (const int number : {SIGINT, SIGTERM}) {
        struct sigaction action = {};
        sigaction(number, nullptr, &action);
        if (action.sa_handler == SIG_IGN) continue;  // As for Ctrl-C in a shell's background job.
        action.sa_handler = on_interrupt;
        action.sa_flags = 0;  // No SA_RESTART: a wait for input must end.
        sigaction(number, &action, nullptr);
    }
}

int halting_signal() { return first_signal; }

void halt() { halt_asked = true; }

bool halted() { return halt_asked; }

const std::atomic<bool>* halt_flag() { return &halt_asked; }

}  // namespace taquin::cli

#include "spool.hpp"

#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <deque>
#include <string>
#include <system_error>
#include <thread>

namespace taquin::cluster {
namespace {

void relay(int from, int to) {
    sigset_t signals;
    sigfillset(&signals);
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);

    std::deque<std::string> pieces;
    std::array<char, 1 << 16> bytes{};
    for (bool ended = false; !ended || !pieces.empty();) {
        std::array ends{pollfd{ended ? -1 : from, POLLIN, 0}, pollfd{pieces.empty() ? -1 : to, POLLOUT, 0}};
        poll(ends.data(), ends.size(), -1);
        if (ends[0].revents != 0) {
            const ssize_t count = read(from, bytes.data(), bytes.size());
            if (count > 0) pieces.emplace_back(bytes.data(), count);
            ended = count == 0 || (count < 0 && errno != EAGAIN);
        } else if (ends[1].revents != 0) {
            const ssize_t count = write(to, pieces.front().data(), pieces.front().size());
            if (count < 0 && errno != EAGAIN) break;
            if (pieces.front().erase(0, std::max<ssize_t>(count, 0)).empty()) pieces.pop_front();
        }
    }
    close(to);
}

}  // namespace

void spool_standard_input() {
    const int input = dup(STDIN_FILENO);
    if (input < 0) return;
#ifdef F_SETPIPE_SZ
    // Room for what comes while the thread waits for a core.
    fcntl(input, F_SETPIPE_SZ, 1 << 20);
#endif
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
    fcntl(ends[1], F_SETFL, O_NONBLOCK);
    dup2(ends[0], STDIN_FILENO);
    close(ends[0]);
    std::thread(relay, input, ends[1]).detach();
}

}  // namespace taquin::cluster

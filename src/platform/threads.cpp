#include "platform/threads.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <future>
#include <system_error>
#include <thread>
#include <vector>

#include "taquin/error.hpp"

namespace taquin {

void run_on_threads(int threads, const std::function<void(int)>& work) {
    if (threads <= 1) return work(0);
    std::vector<std::exception_ptr> failures(threads);
    const auto guarded = [&](int thread) {
        try {
            work(thread);
        } catch (...) {
            failures[thread] = std::current_exception();
        }
    };
    // None starts until all exist, because the work may wait for each of them at a barrier.
    std::promise<bool> all_exist;
    const std::shared_future<bool> start = all_exist.get_future();
    std::vector<std::thread> others;
    others.reserve(threads);
    try {
        for (int thread = 1; thread < threads; ++thread) {
            others.emplace_back([&guarded, start, thread] {
                if (start.get()) guarded(thread);
            });
        }
    } catch (const std::system_error& error) {
        const std::string cause = std::string("cannot start a thread: ") + error.what();
        failures[0] = std::make_exception_ptr(Error(cause, Error::Kind::system));
    }
    all_exist.set_value(!failures[0]);
    if (!failures[0]) guarded(0);
    for (std::thread& other : others) other.join();
    for (const std::exception_ptr& failure : failures) {
        if (failure) std::rethrow_exception(failure);
    }
}

void parallel_for(int threads, std::size_t count, const std::function<void(std::size_t, int)>& work) {
    std::atomic<std::size_t> next = 0;
    run_on_threads(static_cast<int>(std::min<std::size_t>(threads, count)), [&](int thread) {
        for (std::size_t index = next++; index < count; index = next++) work(index, thread);
    });
}

}  // namespace taquin

#include "platform/threads.hpp"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

#include "taquin/heartbeat.hpp"

namespace taquin {

void run_on_threads(int threads, const std::function<void(int)>& work) {
    if (threads <= 1) return work(0);
    std::vector<std::exception_ptr> failures(threads);
    std::mutex mutex;
    std::condition_variable ended;
    int working = threads;
    const auto guarded = [&](int thread) {
        try {
            work(thread);
        } catch (...) {
            failures[thread] = std::current_exception();
        }
        const std::lock_guard lock(mutex);
        if (--working == 0) ended.notify_one();
    };
    std::vector<std::thread> others;
    others.reserve(threads);
    int started = 1;
    try {
        for (; started < threads; ++started) others.emplace_back(guarded, started);
    } catch (const std::exception&) {
        // The system has no more threads to give, so this one does their parts after its own.
    }
    guarded(0);
    for (int thread = started; thread < threads; ++thread) guarded(thread);
    for (; Heartbeat::is_present(); Heartbeat::keep()) {
        std::unique_lock lock(mutex);
        if (ended.wait_for(lock, Heartbeat::interval, [&] { return working == 0; })) break;
    }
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

#pragma once

#include <condition_variable>
#include <cstdint>
#include <memory>
#include <mutex>

#include "platform/budget.hpp"
#include "platform/pages.hpp"

namespace taquin {

/// The threads and the memory of one solver, which all its callers share. Each piece of work leases what it uses.
class Pool {
public:
    class Lease {
    public:
        Lease(Pool& pool, int lent_threads, std::uint64_t lent_bytes)
            : threads(lent_threads), bytes(lent_bytes), pool_(pool) {}
        Lease(const Lease&) = delete;
        Lease& operator=(const Lease&) = delete;
        ~Lease();

        const int threads;
        const std::uint64_t bytes;

    private:
        Pool& pool_;
    };

    Pool(int all_threads, std::uint64_t all_memory) : threads(all_threads), memory(all_memory) {}

    /// The calling thread, and as many more as are idle. It never waits.
    Lease lease_threads();
    /// Waits for other leases to end. It gives less only if tables leave no more, and nothing if the time ends first.
    Lease lease_memory(std::uint64_t bytes, Budget& budget);

    /// Counts a table against the memory for as long as anyone holds it. The pool must outlive it.
    std::shared_ptr<const Pages> keep(Pages table);
    /// The memory that tables leave.
    std::uint64_t room();

    const int threads;
    const std::uint64_t memory;

private:
    std::mutex mutex_;
    std::condition_variable returned_;
    int busy_threads_ = 0;
    std::uint64_t leased_bytes_ = 0;
    std::uint64_t kept_bytes_ = 0;
};

}  // namespace taquin

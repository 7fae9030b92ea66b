#include "platform/pool.hpp"

#include <algorithm>

namespace taquin {

Pool::Lease::~Lease() {
    const std::lock_guard lock(pool_.mutex_);
    pool_.busy_threads_ -= threads;
    pool_.leased_bytes_ -= bytes;
    if (bytes > 0) pool_.returned_.notify_all();
}

Pool::Lease Pool::lease_threads() {
    const std::lock_guard lock(mutex_);
    const int lent = std::max(threads - busy_threads_, 1);
    busy_threads_ += lent;
    return {*this, lent, 0};
}

Pool::Lease Pool::lease_memory(std::uint64_t bytes, Budget& budget) {
    do {
        std::unique_lock lock(mutex_);
        const std::uint64_t left = memory - std::min(kept_bytes_, memory);
        const std::uint64_t lent = std::min(bytes, left);
        if (leased_bytes_ + lent <= left) {
            leased_bytes_ += lent;
            return {*this, 0, lent};
        }
        returned_.wait_for(lock, std::chrono::milliseconds(10));
    } while (budget.has_time());
    return {*this, 0, 0};
}

std::shared_ptr<const Pages> Pool::keep(Pages table) {
    const auto release = [this](const Pages* kept) {
        const std::unique_ptr<const Pages> owner(kept);
        const std::lock_guard lock(mutex_);
        kept_bytes_ -= kept->size();
    };
    std::shared_ptr<const Pages> kept(new Pages(std::move(table)), release);
    const std::lock_guard lock(mutex_);
    kept_bytes_ += kept->size();
    return kept;
}

std::uint64_t Pool::room() {
    const std::lock_guard lock(mutex_);
    return memory - std::min(kept_bytes_, memory);
}

}  // namespace taquin

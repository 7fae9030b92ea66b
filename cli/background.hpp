#pragma once

#include <atomic>
#include <future>

#include "taquin/limits.hpp"

namespace taquin::cli {

/// A search on a thread of its own. Destroying it interrupts the search, and waits for its end.
template <class Result>
class Background {
public:
    /// `work` takes the limits.
    template <class Work>
    Background(Limits limits, Work work) {
        limits.interrupt = &cancelled_;
        result_ = std::async(std::launch::async, std::move(work), std::move(limits));
    }
    Background(const Background&) = delete;
    Background& operator=(const Background&) = delete;
    ~Background() { cancel(); }

    void cancel() { cancelled_ = true; }
    bool cancelled() const { return cancelled_; }
    bool done() const { return result_.wait_for(Seconds(0)) == std::future_status::ready; }
    /// Throws what the work threw.
    Result take() { return result_.get(); }

private:
    std::atomic<bool> cancelled_ = false;
    std::future<Result> result_;
};

}  // namespace taquin::cli

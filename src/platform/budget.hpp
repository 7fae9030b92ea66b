#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <mutex>
#include <optional>
#include <utility>

#include "taquin/limits.hpp"

namespace taquin {

/// What one piece of work may still use, and its line to the caller's progress display. Threads share it.
///
/// Work calls `spend` every millisecond or so, and ends when that returns false.
class Budget {
public:
    using Clock = std::chrono::steady_clock;

    static constexpr std::uint64_t no_node_limit = ~std::uint64_t{0};

    /// Without any limit.
    Budget() = default;
    /// Takes the limits as they are, with no default time. They must outlive it.
    explicit Budget(const Limits& limits);
    /// A share of `whole`, which ends after `nodes` more nodes, or with it.
    explicit Budget(Budget& whole, std::uint64_t nodes = no_node_limit);

    /// Counts generated nodes, and returns whether work may go on.
    bool spend(std::uint64_t nodes = 0);
    bool exhausted() { return !spend(); }
    /// The limit that has been reached, if any.
    std::optional<Stop> stop() const;
    /// For work that generates no nodes, and so goes on past a node limit.
    bool has_time();
    /// How many nodes a thread may generate before it spends them: `most`, or fewer so that a node limit holds.
    std::uint64_t slice(std::uint64_t most) const;

    std::uint64_t nodes() const { return nodes_; }
    Seconds elapsed() const { return Clock::now() - start_; }
    /// Nothing if there is no such limit.
    std::optional<Seconds> time_left() const;
    std::optional<std::uint64_t> nodes_left() const;

    /// Ends it as a limit would, from any thread.
    void end() { ended_ = true; }
    void set_time_limit(Seconds time) { time_limit_ = time; }
    void set_node_limit(std::uint64_t nodes) { node_limit_ = nodes; }
    /// Stops the clock while the work waits for its turn. No thread may spend meanwhile.
    void pause() { paused_ = Clock::now(); }
    void resume() {
        if (paused_) start_ += Clock::now() - *std::exchange(paused_, std::nullopt);
    }

    // What the next progress report says.
    void begin_stage(Progress::Stage stage);
    void report_fraction(double fraction);
    void report_length(int length);
    void report_lower_bound(int bound);

private:
    Budget& root() { return whole_ != nullptr ? whole_->root() : *this; }
    const Budget& root() const { return whole_ != nullptr ? whole_->root() : *this; }
    bool interrupted() const { return limits_ != nullptr && limits_->interrupt != nullptr && *limits_->interrupt; }
    bool is_watched() const { return limits_ != nullptr && limits_->on_progress; }
    void report(Seconds now);

    const Limits* limits_ = nullptr;
    Budget* whole_ = nullptr;
    Clock::time_point start_ = Clock::now();
    std::optional<Clock::time_point> paused_;
    std::optional<Seconds> time_limit_;
    std::optional<std::uint64_t> node_limit_;
    std::atomic<std::uint64_t> nodes_ = 0;
    std::atomic<bool> ended_ = false;
    std::atomic<int> polls_ = 0;

    std::mutex mutex_;
    Progress progress_;
    Seconds stage_start_{};
};

}  // namespace taquin

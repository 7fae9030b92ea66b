#include "platform/budget.hpp"

#include <algorithm>
#include <array>

#include "taquin/heartbeat.hpp"

namespace taquin {

namespace {
constexpr Seconds report_interval{0.1};
constexpr int silent_polls = 8;
}  // namespace

std::string_view name(Stop stop) {
    constexpr std::array<std::string_view, 4> names{"time", "nodes", "memory", "signal"};
    return names.at(static_cast<std::size_t>(stop));
}

Budget::Budget(const Limits& limits) : limits_(&limits), time_limit_(limits.time), node_limit_(limits.nodes) {}

Budget::Budget(Budget& whole, std::uint64_t nodes) : whole_(&whole), start_(whole.start_), node_limit_(nodes) {}

bool Budget::spend(std::uint64_t nodes) {
    const std::uint64_t total = nodes_ += nodes;
    const bool has_nodes = !node_limit_ || total < *node_limit_;
    return (whole_ != nullptr ? whole_->spend(nodes) : has_time()) && has_nodes && !ended_;
}

bool Budget::has_time() {
    if (ended_) return false;
    if (whole_ != nullptr) return whole_->has_time();
    Heartbeat::keep();
    // Reading the clock would be a good part of the work on a 3x3 board.
    const bool reports = is_watched() && (polls_ > silent_polls || ++polls_ > silent_polls);
    if (time_limit_ || reports) {
        const Seconds now = elapsed();
        if (reports) report(now);
        if (time_limit_ && now >= *time_limit_) return false;
    }
    return !interrupted();
}

std::optional<Stop> Budget::stop() const {
    if (root().interrupted()) return Stop::signal;
    if (nodes_left() == 0U) return Stop::nodes;
    if (time_left() == Seconds{}) return Stop::time;
    return {};
}

std::uint64_t Budget::slice(std::uint64_t most) const {
    const std::uint64_t least = most / 64 + 1;
    constexpr std::uint64_t slices = 1024;
    // It follows the nodes so far and not the limit, so that a search takes the same course under every limit.
    if (root().node_limit_) most = std::min(most, std::max(least, root().nodes() / slices));
    return std::clamp<std::uint64_t>(nodes_left().value_or(most), 1, most);
}

std::optional<Seconds> Budget::time_left() const {
    if (whole_ != nullptr) return whole_->time_left();
    if (!time_limit_) return {};
    return std::max(*time_limit_ - elapsed(), Seconds{});
}

std::optional<std::uint64_t> Budget::nodes_left() const {
    const std::optional<std::uint64_t> outer = whole_ != nullptr ? whole_->nodes_left() : std::nullopt;
    if (!node_limit_) return outer;
    const std::uint64_t own = *node_limit_ - std::min(*node_limit_, nodes());
    return std::min(own, outer.value_or(own));
}

void Budget::begin_stage(Progress::Stage stage) {
    Budget& top = root();
    const std::lock_guard lock(top.mutex_);
    top.progress_.stage = stage;
    top.progress_.fraction = 0;
    top.stage_start_ = top.elapsed();
}

void Budget::report_fraction(double fraction) {
    const std::lock_guard lock(root().mutex_);
    root().progress_.fraction = fraction;
}

void Budget::report_length(int length) {
    if (!root().is_watched()) return;
    const std::lock_guard lock(root().mutex_);
    root().progress_.length = length;
}

void Budget::report_lower_bound(int bound) {
    if (!root().is_watched()) return;
    const std::lock_guard lock(root().mutex_);
    root().progress_.lower_bound = bound;
}

void Budget::report(Seconds now) {
    const std::unique_lock lock(mutex_, std::try_to_lock);
    if (!lock || now - progress_.elapsed < report_interval) return;
    progress_.elapsed = now;
    progress_.nodes = nodes_;
    progress_.remaining.reset();
    if (progress_.fraction > 0) progress_.remaining = (now - stage_start_) * (1 / progress_.fraction - 1);
    limits_->on_progress(progress_);
}

}  // namespace taquin

#include "textbook/group_cache.hpp"

#include <algorithm>
#include <chrono>

namespace taquin::textbook {

/// Like a lock, but a thread that waits for it still heeds its own budget.
class GroupCache::Turn {
public:
    Turn(GroupCache& cache, Budget& budget) : cache_(cache) {
        while (!try_to_take() && budget.has_time()) {
        }
    }
    Turn(const Turn&) = delete;
    Turn& operator=(const Turn&) = delete;
    ~Turn() {
        if (!held_) return;
        const std::lock_guard lock(cache_.mutex_);
        cache_.taken_ = false;
        cache_.freed_.notify_all();
    }

    bool held() const { return held_; }

private:
    bool try_to_take() {
        std::unique_lock lock(cache_.mutex_);
        held_ = cache_.freed_.wait_for(lock, std::chrono::milliseconds(10), [&] { return !cache_.taken_; });
        cache_.taken_ = true;
        return held_;
    }

    GroupCache& cache_;
    bool held_ = false;
};

std::optional<GroupTables> GroupCache::get(Shape shape, int home, const Groups& groups, Budget& budget) {
    const Turn turn(*this, budget);
    if (!turn.held()) return {};
    std::erase_if(tables_, [&](const auto& table) {
        return !table->serves(shape, home) || std::ranges::find(groups, table->group()) == groups.end();
    });
    for (const Group& group : groups) {
        if (std::ranges::any_of(tables_, [&](const auto& table) { return table->group() == group; })) continue;
        std::shared_ptr<const GroupTable> table = GroupTable::build(shape, home, group, budget);
        if (!table) return {};
        tables_.push_back(std::move(table));
    }
    return tables_;
}

}  // namespace taquin::textbook

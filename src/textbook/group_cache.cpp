#include "textbook/group_cache.hpp"

#include <algorithm>
#include <chrono>

namespace taquin::textbook {

std::optional<GroupTables> GroupCache::get(Shape shape, int home, const Groups& groups, Budget& budget) {
    // A thread that waits still heeds its own budget. ThreadSanitizer only knows the wait by the system clock.
    std::unique_lock lock(mutex_, std::defer_lock);
    while (!lock.try_lock_until(std::chrono::system_clock::now() + std::chrono::milliseconds(10))) {
        if (!budget.has_time()) return {};
    }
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

#pragma once

#include <mutex>
#include <optional>

#include "textbook/group_table.hpp"

namespace taquin::textbook {

/// Keeps the tables of the last partition asked for, so that a batch builds them once. Threads may share it.
class GroupCache {
public:
    /// A table for each group, or nothing if the time ends first.
    std::optional<GroupTables> get(Shape shape, int home, const Groups& groups, Budget& budget);

private:
    std::timed_mutex mutex_;
    GroupTables tables_;
};

}  // namespace taquin::textbook

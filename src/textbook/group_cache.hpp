#pragma once

#include <condition_variable>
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
    class Turn;

    std::mutex mutex_;
    std::condition_variable freed_;
    /// Whether a thread has the use of `tables_`.
    bool taken_ = false;
    GroupTables tables_;
};

}  // namespace taquin::textbook

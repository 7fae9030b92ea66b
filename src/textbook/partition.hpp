#pragma once

#include <cstdint>

#include "textbook/group_table.hpp"

namespace taquin::textbook {

/// The given groups, or a default if there are none, and a group of its own for each tile that is left.
/// Throws Error if they are not disjoint groups of tiles, or if their tables cannot be built within `memory`.
Groups whole_partition(Shape shape, int home, Groups groups, std::uint64_t memory);

std::uint64_t table_bytes(Shape shape, const Groups& groups);

}  // namespace taquin::textbook

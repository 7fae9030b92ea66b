#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tables/group_index.hpp"

namespace taquin {

/// Disjoint groups that cover every tile, each as the mask of its goal cells.
using Partition = std::vector<CellMask>;

/// Reads a drawing such as ".aaa/aaaa/bbbb/bbbb": a letter for each group, and a dot for the blank's home.
Partition parse_partition(std::string_view drawing);
std::string draw_partition(Shape shape, const Partition& partition);

/// Partitions whose groups have up to `largest` tiles. The first is the best alone, and each next one adds the most
/// to those before it. For a shape and home in normal form.
std::vector<Partition> choose_partitions(Shape shape, int home, int largest);

}  // namespace taquin

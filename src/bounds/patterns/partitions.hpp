#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "bounds/patterns/group_index.hpp"
#include "puzzle/symmetry.hpp"

namespace taquin {

/// Disjoint groups, each as the mask of its goal cells. It may leave some tiles out.
using Partition = std::vector<CellMask>;

/// The partitions that one search looks at. They may share groups.
using Catalogue = std::vector<Partition>;

inline constexpr int max_partitions = 32;
inline constexpr int max_catalogue_groups = 26;

/// Reads a drawing such as ".aaa/aaa-/bbbb/bbbb": a letter for each group, a dash for a tile that is left out, and a
/// dot for the blank's home.
Partition parse_partition(std::string_view drawing);
std::string draw_partition(Shape shape, int home, const Partition& partition);

/// The symmetries that keep the shape and the home, starting with the identity.
std::vector<Symmetry> symmetries_keeping(Shape shape, int home);
CellMask image(Shape shape, Symmetry symmetry, CellMask group);

/// Adds each partition's symmetric images, which need no more tables, as far as a catalogue has room.
Catalogue with_images(Shape shape, int home, const Catalogue& catalogue);

/// Each once, in the order in which they first appear.
std::vector<CellMask> groups_of(const Catalogue& catalogue);
/// The groups that need a table: one of each set of symmetric images.
std::vector<CellMask> table_groups(Shape shape, int home, const Catalogue& catalogue);

/// Ever stronger catalogues whose largest groups have so many tiles, for a shape and home in normal form: plain strips
/// across the board and along it, and the best that are known.
std::vector<Catalogue> strip_catalogues(Shape shape, int home, int largest);
std::vector<Catalogue> choose_catalogues(Shape shape, int home, int largest);

}  // namespace taquin

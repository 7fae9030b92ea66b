#pragma once

#include <map>
#include <span>
#include <vector>

#include "bounds/patterns/partitions.hpp"
#include "tree_sample.hpp"

namespace taquin::tools {

using Groups = std::vector<CellMask>;

/// What a catalogue may hold.
struct Room {
    int largest;
    /// How many tables may have `largest` tiles, which settles the memory.
    int large_tables;
    /// How many groups, images included, which settles the look-ups.
    int groups;
};

/// All ways to add some of the groups to `start` without an overlap, so that no further one fits.
Catalogue full_partitions(std::span<const CellMask> groups, const Partition& start = {});

/// Picks the groups and partitions that leave the fewest of a sample's nodes. A group always comes with its images.
class Chooser {
public:
    Chooser(TreeSample sample, Shape shape, int home);

    void add_candidate(const PatternTable& table);
    bool is_candidate(CellMask group) const { return excess_.contains(group); }
    Groups images_of(const Groups& groups) const;

    /// The weight of the nodes that no partition prunes.
    double nodes(const Catalogue& catalogue) const { return nodes(catalogue, none_); }

    /// Again and again drops a few groups and refills the room greedily, and returns the best that it has seen.
    Groups improve(Groups groups, Room room, int tries, Random& random) const;

    /// As many partitions of the groups as a search can look at, without their images, the most useful first.
    Catalogue choose_partitions(const Groups& groups) const;

private:
    /// The largest excess of each node, in any of the partitions or in `floor`.
    Column best_excess(const Catalogue& catalogue, Column floor) const;
    double nodes(const Catalogue& catalogue, const Column& floor) const;
    /// Those of `full_partitions` that cover enough to matter.
    Catalogue useful_partitions(const Groups& groups, Room room, const Partition& start = {}) const;
    Catalogue images_of(const Catalogue& catalogue) const;
    bool fits(const Groups& groups, Room room) const;
    void fill(Groups& groups, Room room, CellMask barred) const;

    TreeSample sample_;
    Shape shape_;
    std::vector<Symmetry> symmetries_;
    Column none_;
    Groups candidates_;
    std::map<CellMask, Column> excess_;
};

}  // namespace taquin::tools

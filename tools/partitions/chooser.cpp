#include "chooser.hpp"

#include <algorithm>
#include <functional>
#include <limits>
#include <numeric>

#include "platform/cpu.hpp"

namespace taquin::tools {

namespace {

CellMask covered(const Partition& partition) { return std::reduce(partition.begin(), partition.end()); }

void extend(std::span<const CellMask> groups, std::size_t next, Partition& partition, Catalogue& found) {
    const CellMask used = covered(partition);
    if (std::ranges::all_of(groups, [&](CellMask group) { return (group & used) != 0; })) {
        found.push_back(partition);
        return;
    }
    for (; next < groups.size(); ++next) {
        if ((groups[next] & used) != 0) continue;
        partition.push_back(groups[next]);
        extend(groups, next + 1, partition, found);
        partition.pop_back();
    }
}

}  // namespace

Catalogue full_partitions(std::span<const CellMask> groups, const Partition& start) {
    Catalogue found;
    Partition partition = start;
    extend(groups, 0, partition, found);
    return found;
}

Chooser::Chooser(TreeSample sample, Shape shape, int home)
    : sample_(std::move(sample)),
      shape_(shape),
      symmetries_(symmetries_keeping(shape, home)),
      none_(sample_.slack().size()) {}

void Chooser::add_candidate(const PatternTable& table) {
    if (is_candidate(table.group)) return;
    candidates_.push_back(table.group);
    for (const Symmetry symmetry : symmetries_) {
        const CellMask group = image(shape_, symmetry.inverse(), table.group);
        if (!is_candidate(group)) excess_[group] = sample_.excess(table, symmetry);
    }
}

Groups Chooser::images_of(const Groups& groups) const { return groups_of(images_of(Catalogue{groups})); }

Catalogue Chooser::images_of(const Catalogue& catalogue) const {
    Catalogue all;
    for (const Symmetry symmetry : symmetries_) {
        for (Partition partition : catalogue) {
            for (CellMask& group : partition) group = image(shape_, symmetry, group);
            std::ranges::sort(partition);
            if (std::ranges::find(all, partition) == all.end()) all.push_back(std::move(partition));
        }
    }
    return all;
}

Column Chooser::best_excess(const Catalogue& catalogue, Column floor) const {
    Column sum;
    with_best_instructions([&] {
        for (const Partition& partition : catalogue) {
            sum = excess_.at(partition.front());
            for (const CellMask group : std::span(partition).subspan(1))
                std::ranges::transform(sum, excess_.at(group), sum.begin(), std::plus<std::int8_t>());
            std::ranges::transform(floor, sum, floor.begin(), [](auto a, auto b) { return a > b ? a : b; });
        }
    });
    return floor;
}

double Chooser::nodes(const Catalogue& catalogue, const Column& floor) const {
    const Column excess = best_excess(catalogue, floor);
    const Column& slack = sample_.slack();
    const std::vector<float>& weights = sample_.weights();
    // Whole numbers, which the compiler may add up in any order.
    constexpr float scale = 4096;
    return with_best_instructions([&] {
        int sum = 0;
        for (std::size_t node = 0; node < excess.size(); ++node)
            sum += static_cast<int>(scale * weights[node]) * static_cast<int>(excess[node] <= slack[node]);
        return sum / static_cast<double>(scale);
    });
}

Catalogue Chooser::useful_partitions(const Groups& groups, Room room, const Partition& start) const {
    Catalogue catalogue = full_partitions(images_of(groups), start);
    std::erase_if(catalogue, [&](const Partition& partition) {
        return std::popcount(covered(partition)) < shape_.cells() - 1 - room.largest;
    });
    return catalogue;
}

bool Chooser::fits(const Groups& groups, Room room) const {
    const auto is_large = [&](CellMask group) { return std::popcount(group) >= room.largest; };
    return std::ranges::count_if(groups, is_large) <= room.large_tables && std::ssize(images_of(groups)) <= room.groups;
}

void Chooser::fill(Groups& groups, Room room, CellMask barred) const {
    for (;;) {
        const Column floor = best_excess(useful_partitions(groups, room), none_);
        const double before = nodes({}, floor);
        const Groups taken = images_of(groups);
        std::pair<double, CellMask> best{0, 0};
        for (const CellMask group : candidates_) {
            if (group == barred || std::ranges::find(taken, group) != taken.end()) continue;
            groups.push_back(group);
            if (fits(groups, room)) {
                const double saved = before - nodes(images_of(useful_partitions(groups, room, {group})), floor);
                // A group costs a look-up whenever one of its tiles moves, and room in every node.
                const auto cost = static_cast<double>(images_of(Groups{group}).size() * (std::popcount(group) + 4));
                best = std::max(best, {saved / cost, group});
            }
            groups.pop_back();
        }
        if (best.second == 0) return;
        groups.push_back(best.second);
    }
}

Groups Chooser::improve(Groups groups, Room room, int tries, Random& random) const {
    while (!fits(groups, room)) groups.pop_back();
    Groups best = groups;
    double fewest = nodes(useful_partitions(best, room));
    for (double current = fewest; tries > 0; --tries) {
        Groups changed = groups;
        random.shuffle(std::span(changed));
        const CellMask barred = changed.back();
        changed.resize(changed.size() - std::min<std::size_t>(changed.size(), 1 + random.below(3)));
        fill(changed, room, barred);
        const double left = nodes(useful_partitions(changed, room));
        // Slightly worse ones are taken too, as the way out of a local optimum.
        if (left < current * (1 + random.below(150) / 1e4)) std::tie(current, groups) = std::tie(left, changed);
        if (left < fewest) std::tie(fewest, best) = std::tie(left, changed);
    }
    return best;
}

Catalogue Chooser::choose_partitions(const Groups& groups) const {
    Catalogue chosen;
    for (const Catalogue all = full_partitions(images_of(groups));;) {
        const Column floor = best_excess(images_of(chosen), none_);
        std::pair<double, Partition> best{nodes({}, floor), {}};
        for (const Partition& partition : all)
            best = std::min(best, {nodes(images_of(Catalogue{partition}), floor), partition});
        chosen.push_back(best.second);
        if (best.second.empty() || images_of(chosen).size() > max_partitions) break;
    }
    chosen.pop_back();
    return chosen;
}

}  // namespace taquin::tools

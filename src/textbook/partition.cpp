#include "textbook/partition.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "platform/shortage.hpp"
#include "taquin/error.hpp"

namespace taquin::textbook {

namespace {

/// Groups that take a fraction of a second each, cut from a snake through the rows two at a time to keep them compact.
Groups default_groups(Shape shape, int home) {
    constexpr std::uint64_t max_entries = 600'000;
    std::size_t size = shape.cells() / 2;
    while (GroupTable::entries(shape, size) > max_entries) --size;

    Groups groups;
    for (int top = 0; top < shape.rows; top += 2) {
        for (int step = 0; step < shape.cols; ++step) {
            for (int row = top; row < std::min(top + 2, shape.rows); ++row) {
                const int tile = row * shape.cols + (top % 4 == 0 ? step : shape.cols - 1 - step);
                if (tile == home) continue;
                if (groups.empty() || groups.back().size() == size) groups.emplace_back();
                groups.back().push_back(tile);
            }
        }
    }
    return groups;
}

/// For each tile, the number of its group from 1, or 0.
std::vector<std::size_t> group_numbers(Shape shape, int home, const Groups& groups) {
    std::vector<std::size_t> numbers(shape.cells());
    for (std::size_t number = 1; number <= groups.size(); ++number) {
        const auto refusal = [&](const std::string& cause) {
            return Error("group " + std::to_string(number) + " of the partition " + cause);
        };
        if (groups[number - 1].empty()) throw refusal("is empty");
        for (const int tile : groups[number - 1]) {
            if (tile < 0 || tile >= shape.cells()) throw refusal("names a tile that is not on the board");
            if (tile == home) throw refusal("holds the blank, which belongs to no group");
            if (numbers[tile] == number) throw refusal("names a tile twice");
            if (numbers[tile] != 0) throw refusal("shares a tile with group " + std::to_string(numbers[tile]));
            numbers[tile] = number;
        }
    }
    return numbers;
}

void check_memory(Shape shape, const Groups& groups, std::uint64_t memory) {
    const std::size_t largest = std::ranges::max(groups, {}, &Group::size).size();
    const std::uint64_t bytes = table_bytes(shape, groups) + GroupTable::scratch_bytes(shape, largest);
    if (bytes <= memory) return;
    throw Error("the partition, with a group of " + std::to_string(largest) +
                " tiles, is too large: building its tables takes " +
                (bytes >= GroupTable::countless ? "more than " : "") + shortage_text(std::log10(bytes), memory));
}

}  // namespace

Groups whole_partition(Shape shape, int home, Groups groups, std::uint64_t memory) {
    if (groups.empty()) groups = default_groups(shape, home);
    const std::vector<std::size_t> numbers = group_numbers(shape, home, groups);
    for (int tile = 0; tile < shape.cells(); ++tile) {
        if (tile != home && numbers[tile] == 0) groups.push_back({tile});
    }
    check_memory(shape, groups, memory);
    return groups;
}

std::uint64_t table_bytes(Shape shape, const Groups& groups) {
    std::uint64_t bytes = 0;
    for (const Group& group : groups) bytes += GroupTable::entries(shape, group.size());
    return bytes;
}

}  // namespace taquin::textbook

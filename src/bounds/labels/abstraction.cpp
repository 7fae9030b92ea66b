#include "bounds/labels/abstraction.hpp"

#include <algorithm>

namespace taquin::labels {

namespace {

std::uint64_t count_sets(const Position& pattern, int name) {
    return binomials[pattern.shape.cells()][std::ranges::count(pattern.tiles, name)];
}

}  // namespace

std::vector<std::int64_t> Abstraction::strides(const Position& pattern) const {
    std::vector<std::int64_t> all{pattern.shape.cells()};
    for (const int name : names) all.push_back(all.back() * static_cast<std::int64_t>(count_sets(pattern, name)));
    return all;
}

double Abstraction::bytes(const Position& pattern) const {
    double entries = pattern.shape.cells();
    for (const int name : names) entries *= static_cast<double>(count_sets(pattern, name));
    return entries;
}

std::string Abstraction::describe(const Position& pattern) const {
    std::string text = std::to_string(static_cast<int>(cost));
    for (const int name : names) text += ' ' + std::to_string(std::ranges::count(pattern.tiles, name));
    for (const int wanted : pattern.wanted) {
        const auto member = std::ranges::find(names, wanted);
        text += member != names.end()      ? static_cast<char>('A' + (member - names.begin()))
                : wanted == any_tile       ? '?'
                : wanted == pattern.home() ? '0'
                                           : '-';
    }
    return text;
}

std::vector<Abstraction> choose_abstractions(const Position& pattern, Metric metric, double bytes) {
    using Cost = Abstraction::Cost;
    const Cost every_move = metric == Metric::single ? Cost::all_steps : Cost::all_runs;
    const auto fits = [&](Abstraction& abstraction, int name) {
        abstraction.names.push_back(name);
        if (abstraction.bytes(pattern) <= bytes) return true;
        abstraction.names.pop_back();
        return false;
    };
    // Names go by their first goal cells, so a run of them lies close together.
    std::vector<int> names;
    std::vector<Abstraction> groups{{{}, Cost::own_steps}};
    bool has_all = true;
    for (int name = 0; name < pattern.shape.cells(); ++name) {
        if (pattern.wanted[name] != name || name == pattern.home()) continue;
        if (Abstraction{{name}}.bytes(pattern) > bytes) {
            has_all = false;
            continue;
        }
        names.push_back(name);
        if (!fits(groups.back(), name)) groups.push_back({{name}, Cost::own_steps});
    }
    if (names.empty()) return {};
    if (has_all && groups.size() == 1) return {{names, every_move}};

    std::vector<Abstraction> chosen = metric == Metric::single ? groups : std::vector<Abstraction>{};
    // Counting every move only beats the sum of the groups where each is a good part of the goal.
    constexpr std::size_t most_groups = 4;
    if (metric == Metric::single && groups.size() > most_groups) return chosen;
    for (Abstraction view : groups) {
        view.cost = every_move;
        for (auto name = std::ranges::find(names, view.names.front()); name != names.begin() && fits(view, *--name);) {
        }
        std::ranges::sort(view.names);
        chosen.push_back(std::move(view));
    }
    return chosen;
}

}  // namespace taquin::labels

#include "taquin/compare.hpp"

#include <algorithm>
#include <charconv>

#include "taquin/error.hpp"
#include "text/text.hpp"
#include "textbook/textbook_options.hpp"

namespace taquin {

SolveOptions parse_search(std::string_view text, SolveOptions shared) {
    const auto take_part = [&] {
        const std::string_view part = text.substr(0, text.find(':'));
        text.remove_prefix(std::min(text.size(), part.size() + 1));
        return notation::trim(part);
    };
    SolveOptions options = std::move(shared);
    options.method = parse_method(take_part());
    while (!text.empty()) {
        const std::string_view part = take_part();
        double weight = 0;
        const auto [end, error] = std::from_chars(part.data(), part.data() + part.size(), weight);
        const bool is_weight = error == std::errc{} && end == part.data() + part.size();
        if (is_weight ? options.weight.has_value() : options.heuristic.has_value())
            throw Error("a method takes one heuristic and one weight, so " + notation::excerpt(part) + " is too many");
        if (is_weight) {
            options.weight = weight;
        } else {
            options.heuristic = parse_heuristic(part);
        }
    }
    if (!takes_slots(options.method)) options.slots = 0;
    if (!takes_heuristic(options.method) || options.heuristic != Heuristic::tables) options.partition.clear();
    check_options(options);
    return options;
}

void Tally::add(const Solution& solution) {
    ++boards;
    unsolvable += solution.solvable ? 0 : 1;
    stopped += solution.stopped ? 1 : 0;
    proven += solution.optimal() && !solution.stopped ? 1 : 0;
    length += solution.length;
    nodes += solution.nodes;
    expanded += solution.expanded;
    time += solution.time;
    if (solution.probes) probes = probes.value_or(0) + *solution.probes;
    if (!solution.storage) return;
    Storage& sum = storage ? *storage : storage.emplace();
    sum.stored += solution.storage->stored;
    sum.duplicates += solution.storage->duplicates;
    sum.bytes = std::max(sum.bytes, solution.storage->bytes);
    if (const std::optional<Hashing>& own = solution.storage->hashing) {
        const Hashing before = sum.hashing.value_or(Hashing{});
        sum.hashing = {std::max(before.slots, own->slots), before.collisions + own->collisions,
                       std::max(before.longest_probe, own->longest_probe)};
    }
}

}  // namespace taquin

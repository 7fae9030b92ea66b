#include "textbook/textbook.hpp"

#include <cmath>
#include <string>

#include "bounds/registry.hpp"
#include "platform/shortage.hpp"
#include "puzzle/labels.hpp"
#include "taquin/error.hpp"
#include "textbook/astar.hpp"
#include "textbook/breadth_first.hpp"
#include "textbook/heuristics.hpp"
#include "textbook/idastar.hpp"
#include "textbook/own_estimate.hpp"
#include "textbook/partition.hpp"
#include "textbook/visited_sets.hpp"

namespace taquin {

using namespace textbook;

namespace {

void check_cells(Shape shape, int limit, const std::string& what) {
    if (shape.cells() <= limit) return;
    throw Error(shape_name(shape) + " is too large for " + what + ": the limit is " + std::to_string(limit) + " cells");
}

void check_breadth_first(Shape shape, const TextbookOptions& options) {
    check_cells(shape, max_key_cells, "breadth-first search");
    const std::uint64_t bytes = RankSet::bytes(shape, 0, 0);
    if (options.method == Method::bfs_rank && bytes > options.memory) {
        throw Error(shape_name(shape) + " is too large for bfs-rank: a bit for each of its " +
                    std::to_string(factorials[shape.cells()]) + " orders takes " +
                    shortage_text(std::log10(bytes), options.memory));
    }
    if (options.slots > max_slots) throw Error("a table has at most " + std::to_string(max_slots) + " slots");
    const std::uint64_t table = options.method == Method::bfs_chain
                                    ? ChainedSet::bytes(shape, options.slots, 0)
                                    : OpenSet<Probing::linear>::bytes(shape, options.slots, 0);
    if (table > options.memory) {
        throw Error("a table of " + std::to_string(options.slots) + " slots takes " +
                    shortage_text(std::log10(table), options.memory));
    }
}

void check_informed(Shape shape, const TextbookOptions& options) {
    if (options.metric == Metric::multi) {
        throw Error(
            "the heuristics count single steps, so they are no bound in the multi-tile metric; "
            "use auto or a breadth-first method");
    }
    check_cells(shape, TileBoard::max_cells, std::string(name(options.method)));
    if (options.heuristic == Heuristic::tables) check_cells(shape, GroupTable::max_cells, "the tables heuristic");
}

template <class Estimate>
Outcome informed_search(const Position& position, const Estimate& estimate, const TextbookOptions& options,
                        Budget& budget) {
    if (options.method == Method::idastar) return IdaStar(position, estimate, options, budget).run();
    return AStar(position, estimate, options, budget).run();
}

}  // namespace

void check_textbook_options(Shape shape, int home, const TextbookOptions& options) {
    if (options.method == Method::automatic) throw Error("auto is not a textbook method");
    if (!takes_heuristic(options.method)) return check_breadth_first(shape, options);
    check_informed(shape, options);
    if (options.heuristic == Heuristic::tables) whole_partition(shape, home, options.partition, options.memory);
}

Outcome TextbookSolver::search(const Position& position, const TextbookOptions& options, Budget& budget) {
    const Shape shape = position.shape;
    const int home = position.home();
    check_textbook_options(shape, home, options);
    if (!takes_heuristic(options.method)) {
        return breadth_first_search(position, options, budget);
    }
    if (options.own_heuristic) {
        const OwnEstimate estimate(options, budget);
        Outcome outcome = informed_search(position, estimate, options, budget);
        outcome.lower_bound = manhattan_distance(position);
        if (estimate.is_cut()) outcome.path.reset();
        return outcome;
    }
    if (options.heuristic == Heuristic::manhattan) {
        return informed_search(position, Manhattan(shape), options, budget);
    }
    if (options.heuristic == Heuristic::conflicts) {
        return informed_search(position, Conflicts(shape), options, budget);
    }
    if (options.heuristic != Heuristic::tables) {
        Outcome outcome;
        for_each_bound([&]<class B>(Heuristic heuristic, std::type_identity<B>) {
            if (heuristic == options.heuristic)
                outcome = informed_search(position, FromBound<B>(position), options, budget);
        });
        return outcome;
    }
    const Groups groups = whole_partition(shape, home, options.partition, options.memory);
    const std::optional<GroupTables> tables = tables_.get(shape, home, groups, budget);
    if (!tables) return {.lower_bound = manhattan_distance(position)};
    TextbookOptions rest = options;
    rest.memory -= table_bytes(shape, groups);
    return informed_search(position, TableSum(shape, *tables), rest, budget);
}

}  // namespace taquin

#include <cmath>
#include <string>

#include "taquin/error.hpp"
#include "textbook/textbook_options.hpp"

namespace taquin {

void check_method_options(const SolveOptions& options) {
    const Method method = options.method;
    const auto need = [](const char* what, const char* methods) { return Error(what, Error::Field::method, methods); };
    if (!takes_heuristic(method) && !options.partition.empty())
        throw need("a partition needs ", " astar, idastar, greedy or weighted-astar");
    if (options.heuristic && !takes_heuristic(method) && method != Method::automatic)
        throw need("a heuristic needs ", " auto, astar, idastar, greedy or weighted-astar");
    if (!options.partition.empty() && options.heuristic.value_or(Heuristic::tables) != Heuristic::tables)
        throw Error("a partition needs ", Error::Field::heuristic, " tables");
    if (options.own_heuristic && !takes_heuristic(method))
        throw need("a heuristic of one's own needs ", " astar, idastar, greedy or weighted-astar");
    if (options.own_heuristic && (options.heuristic || !options.partition.empty()))
        throw Error("give a heuristic of your own or one of taquin's, not both");
    if (!finds_shortest(method) && (options.prefer || options.max_solutions > 0))
        throw need("a choice among shortest solutions needs ", " to be one that finds them");
    if (options.weight && method != Method::weighted_astar) throw need("a weight needs ", " weighted-astar");
    if (options.weight && (std::isnan(*options.weight) || *options.weight < 1 || *options.weight > max_weight))
        throw Error("a weight is from 1 to " + std::to_string(max_weight));
    if (options.slots > 0 && !takes_slots(method))
        throw need("a table of fixed size needs ", " bfs-chain, bfs-linear or bfs-double");
    if (options.trace > 0 && method == Method::automatic) throw need("a trace needs ", " to be other than auto");
    if (options.trace > max_trace_steps)
        throw Error("a trace has at most " + std::to_string(max_trace_steps) + " steps");
    if (!options.exhaust) return;
    if (!can_exhaust(method)) throw need("to exhaust a board, ", " must remember boards: not auto or idastar");
    if (!options.checkpoint.empty()) throw Error("a search that exhausts a board takes no checkpoint");
    if (!options.partition.empty() || options.heuristic == Heuristic::tables || options.heuristic == Heuristic::walking)
        throw Error("to exhaust a board, ", Error::Field::heuristic, " must be misplaced, manhattan or conflicts");
}

}  // namespace taquin

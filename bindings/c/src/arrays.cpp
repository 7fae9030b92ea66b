#include "taquin/arrays.hpp"

#include "handles.hpp"
#include "request.hpp"

using namespace taquin;
using namespace taquin::c;

static_assert(TAQUIN_UNSOLVABLE == unsolvable_distance && TAQUIN_UNPROVEN == unproven_distance);

namespace {

BoardArray view(const void* labels, size_t label_size, size_t count, const Board& goal) {
    const size_t cells = goal.labels().size();
    if (count > SIZE_MAX / cells / sizeof(int64_t)) throw Error("no array holds " + std::to_string(count) + " boards");
    const auto as = [&]<class T>(const T* first) { return BoardArray(std::span(first, count * cells)); };
    if (count > 0) required(labels, "the labels");
    switch (label_size) {
        case sizeof(uint8_t): return as(static_cast<const uint8_t*>(labels));
        case sizeof(uint16_t): return as(static_cast<const uint16_t*>(labels));
        case sizeof(int32_t): return as(static_cast<const int32_t*>(labels));
        case sizeof(int64_t): return as(static_cast<const int64_t*>(labels));
        default: throw Error("a label has 1, 2, 4 or 8 bytes, not " + std::to_string(label_size));
    }
}

template <class T>
std::span<T> room(T* results, size_t count, const char* name) {
    return {count > 0 ? required(results, name) : results, count};
}

}  // namespace

taquin_status taquin_distances(taquin_solver* solver, const void* labels, size_t label_size, size_t count,
                               const taquin_board* goal, const taquin_options* options, int32_t* distances,
                               taquin_error* error) {
    return guarded(error, [&] {
        const Board& aim = required(goal, "the goal")->board;
        const Request request(options);
        taquin::distances(*required(solver, "the solver")->solver, view(labels, label_size, count, aim), aim,
                          room(distances, count, "the distances"), request.limits, request.moves.chosen_metric());
    });
}

taquin_status taquin_best_moves(taquin_solver* solver, const void* labels, size_t label_size, size_t count,
                                const taquin_board* goal, const taquin_options* options, uint8_t* moves,
                                int32_t* distances, taquin_error* error) {
    return guarded(error, [&] {
        const Board& aim = required(goal, "the goal")->board;
        const Request request(options);
        best_moves(*required(solver, "the solver")->solver, view(labels, label_size, count, aim), aim,
                   room(moves, 4 * count, "the moves"), {distances, distances != nullptr ? count : 0}, request.limits,
                   request.moves.chosen_metric());
    });
}

#include "paths/shortening.hpp"

#include <algorithm>

#include "paths/descent.hpp"

namespace taquin {

namespace {

/// The smallest position that these moves solve, with a margin where the board has room.
Position position_solved_by(std::span<const Move> moves, Point blank, Shape shape) {
    Region box{blank, {1, 1}};
    for (const Move move : moves) box.include(blank = blank + step_of(move));
    box.widen(1, shape);
    Position position = Position::goal(box.shape, cell_of(box.shape, blank - box.corner));
    for (const Move move : reversed(moves)) position.apply(move);
    return position;
}

}  // namespace

bool shorten(const Position& position, Path& path, int window, Effort effort, Budget& budget) {
    Path shorter;
    shorter.reserve(path.size());
    Point blank = point_of(position.shape, position.blank);
    std::span<const Move> rest = path;
    while (!rest.empty()) {
        std::span<const Move> moves = rest.first(std::min<std::size_t>(window, rest.size()));
        const Position part = position_solved_by(moves, blank, position.shape);
        const std::optional<Path> other = descend(part, 1, effort, budget);
        if (!other || budget.exhausted()) break;
        rest = rest.subspan(moves.size());
        if (length(*other, effort.metric) < length(moves, effort.metric) && solves(part, *other)) moves = *other;
        for (const Move move : moves) {
            extend(shorter, move);
            blank = blank + step_of(move);
        }
    }
    const bool is_whole = rest.empty();
    for (const Move move : rest) extend(shorter, move);
    // A new window can break the runs at its ends.
    if (length(shorter, effort.metric) <= length(path, effort.metric)) path = std::move(shorter);
    return is_whole;
}

}  // namespace taquin

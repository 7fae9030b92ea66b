#include "paths/shortening.hpp"

#include <algorithm>

#include "nets/architecture.hpp"
#include "paths/descent.hpp"
#include "paths/learned/learned_search.hpp"

namespace taquin {

namespace {

constexpr Shape widest_window{learned::max_side, learned::max_side};

/// The box round some moves of the blank, and where they end.
struct Stretch {
    Region box;
    Point end;
    std::size_t moves = 0;
};

int longer_side(Region box) { return std::max(box.shape.rows, box.shape.cols); }

/// As many of the first moves as keep within a square of this side.
Stretch stretch_of(std::span<const Move> moves, Point start, int side) {
    Stretch stretch{{start, {1, 1}}, start};
    for (const Move move : moves) {
        Stretch longer{stretch.box, stretch.end + step_of(move), stretch.moves + 1};
        longer.box.include(longer.end);
        if (longer_side(longer.box) > side) break;
        stretch = longer;
    }
    return stretch;
}

/// The smallest position that these moves solve, with a margin where the board and a net have room.
Position position_solved_by(std::span<const Move> moves, Stretch stretch, Shape board) {
    Region box = stretch.box;
    if (longer_side(box) + 2 <= learned::max_side) box.widen(1, board);
    Position position = Position::goal(box.shape, cell_of(box.shape, stretch.end - box.corner));
    for (const Move move : reversed(moves)) position.apply(move);
    return position;
}

bool uses_net(Shape shape, Effort effort) { return effort.width >= narrowest_by_net && has_net(shape, effort.metric); }

void solve_again(const Position& part, Path& moves, Effort effort, Budget& budget) {
    const int before = length(moves, effort.metric);
    if (effort.metric == Metric::single && before == manhattan_distance(part)) return;
    std::optional<Path> other =
        uses_net(part.shape, effort)
            ? learned_beam(part, {learned_width(effort.width), 1, effort.metric, before}, budget)
            : descend(part, 0, effort, budget);
    if (other && length(*other, effort.metric) < before && solves(part, *other)) moves = std::move(*other);
}

}  // namespace

std::uint64_t shortening_bytes(Effort effort) {
    return std::max(descent_bytes(widest_window, effort),
                    uses_net(widest_window, effort)
                        ? learned_beam_bytes(widest_window, effort.metric, learned_width(effort.width))
                        : 0);
}

bool shorten(const Position& position, Path& path, int side, Effort effort, Budget& budget) {
    // A longer stretch is more than the search can match.
    const std::size_t longest = (uses_net(widest_window, effort) ? 2 : 1) * side * side;
    Path shorter;
    shorter.reserve(path.size());
    Point blank = point_of(position.shape, position.blank);
    // Windows overlap: these are the later moves of the last, which the next may change again.
    Path open;
    std::span<const Move> rest = path;
    while (!rest.empty() && !budget.exhausted()) {
        const std::size_t kept = open.size();
        const std::span<const Move> offered = rest.first(std::min(rest.size(), longest - std::min(longest, kept)));
        open.insert(open.end(), offered.begin(), offered.end());
        const Stretch stretch = stretch_of(open, blank, side);
        open.resize(std::max(stretch.moves, kept));
        rest = rest.subspan(open.size() - kept);
        if (stretch.moves > kept) solve_again(position_solved_by(open, stretch, position.shape), open, effort, budget);

        const auto middle = open.begin() + (std::ssize(open) + 1) / 2;
        for (const Move move : std::span(open.begin(), middle)) {
            extend(shorter, move);
            blank = blank + step_of(move);
        }
        open.erase(open.begin(), middle);
    }
    for (const Move move : open) extend(shorter, move);
    for (const Move move : rest) extend(shorter, move);
    // A new window can break the runs at its ends.
    if (length(shorter, effort.metric) <= length(path, effort.metric)) path = std::move(shorter);
    return !budget.exhausted();
}

}  // namespace taquin

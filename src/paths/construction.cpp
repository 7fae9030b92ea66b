#include "paths/construction.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "paths/line_end.hpp"
#include "paths/walk.hpp"

namespace taquin {

namespace {

// The eight cells round a tile, clockwise from the one above it, and the move from each to the next.
constexpr std::array<Point, 8> ring{{{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}}};
constexpr std::array<Move, 8> clockwise{Move::right, Move::down, Move::down, Move::left,
                                        Move::left,  Move::up,   Move::up,   Move::right};

int ring_index(Point offset) {
    constexpr std::array<int, 9> by_cell{7, 0, 1, 6, -1, 2, 5, 4, 3};
    return by_cell[3 * offset.row + offset.col + 4];
}

/// Fills lines, one tile at a time. Its points and moves are in the view of the line at hand.
class Builder {
public:
    explicit Builder(const Position& position) : walk_(position) {}

    Path build(Region region) && {
        walk_.path.reserve(5 * static_cast<std::size_t>(walk_.manhattan_distance()));
        while (region.shape.cells() > 4) fill(peel_line(region, walk_.point(walk_.home()), walk_.point(walk_.blank())));
        for (const Move move : turn_square(crop(walk_.position(), region))) walk_.play(move);
        return std::move(walk_.path);
    }

    Path build(const Line& line) && {
        fill(line);
        return std::move(walk_.path);
    }

private:
    // On 2x2 the blank can only circle, one way or the other.
    static Path turn_square(const Position& square) {
        constexpr int full_turn = 12;
        constexpr std::array<Move, 4> onward{Move::right, Move::down, Move::up, Move::left};
        constexpr std::array<Move, 4> backward{Move::down, Move::left, Move::right, Move::up};
        for (const auto& way : {onward, backward}) {
            Position turned = square;
            for (Path path; path.size() <= full_turn / 2; turned.apply(path.back())) {
                if (turned.solved()) return path;
                path.push_back(way[turned.blank]);
            }
        }
        throw std::logic_error("cannot construct a path for an unsolvable position");
    }

    void fill(const Line& line) {
        line_ = line;
        blank_ = line.view(walk_.point(walk_.blank()));
        for (const Move move : all_moves) on_board_[static_cast<int>(move)] = line.on_board(move);
        const int last = line.shape.cols - 1;
        for (fixed_ = 0; fixed_ < last - 1; ++fixed_) {
            carry(tile_for(fixed_), [&](Point at) { return at == Point{0, fixed_}; });
        }
        const LineEnd end(line);
        const int first = tile_for(last - 1);
        const int second = tile_for(last);
        if (!end.covers(find(first), find(second), blank_)) {
            carry(first, [&](Point at) { return at == Point{0, fixed_}; });
            ++fixed_;
            carry(second, [&](Point at) { return end.covers(at); });
            --fixed_;
        }
        insert_pair(end, find(first), find(second));
    }

    template <class Arrived>
    void carry(int tile, Arrived arrived) {
        Point at = find(tile);
        if (arrived(at)) return;
        approach(at);
        while (!arrived(at)) {
            const Point tile_before = at;
            const Point blank_before = blank_;
            const std::size_t first = planned_.size();
            at = push(at);
            if (!arrived(at)) at = push(at);
            if (blank_ - blank_before == at - tile_before) at = repeat(first, at, at - tile_before);
        }
        play_planned();
    }

    /// Moves the tile one cell closer.
    Point push(Point tile) {
        const Move sideways = tile.col < fixed_ ? Move::right : Move::left;
        const int upward_turn = is_free(tile + step_of(Move::up)) ? turn_to(tile, Move::up) : no_way;
        const int sideways_turn = tile.col != fixed_ ? turn_to(tile, sideways) : no_way;
        // The nearer side makes a staircase, which takes three moves a step and not five.
        const bool upward = std::abs(upward_turn) <= std::abs(sideways_turn);
        circle(tile, upward ? upward_turn : sideways_turn);
        const Point next = blank_;
        slide(opposite(upward ? Move::up : sideways));
        return next;
    }

    /// The planned moves from `first` on have shifted the tile and the blank alike. Repeats them while the tile is far
    /// from the line and from its column.
    Point repeat(std::size_t first, Point tile, Point shift) {
        constexpr int near = 4;
        const auto times_within = [](int gap, int step) {
            return step == 0 ? max_cells : (std::abs(gap) - near) / std::abs(step);
        };
        const int times = std::min(times_within(tile.row, shift.row), times_within(tile.col - fixed_, shift.col));
        if (times <= 0) return tile;
        const std::size_t period = planned_.size() - first;
        planned_.resize(planned_.size() + times * period);
        for (std::size_t next = first + period; next < planned_.size(); ++next)
            planned_[next] = planned_[next - period];
        blank_ = blank_ + times * shift;
        return tile + times * shift;
    }

    /// Brings the blank onto the ring round a tile.
    void approach(Point tile) {
        while (blank_.row < tile.row - 1) slide(Move::down);
        if (blank_.row == 0 && tile.col < fixed_) slide(Move::down);
        while (blank_.row > tile.row + 1) slide(Move::up);
        while (blank_.col < tile.col - 1) slide(Move::right);
        while (blank_.col > tile.col + 1) slide(Move::left);
    }

    /// How many cells clockwise (negative: anticlockwise) the blank must go to reach that side of the tile.
    int turn_to(Point tile, Move side) const {
        const int from = ring_index(blank_ - tile);
        const int turn = (ring_index(step_of(side)) - from) & 7;
        const int shorter = turn <= 4 ? turn : turn - 8;
        const int longer = turn <= 4 ? turn - 8 : turn;
        const bool in_the_open =
            tile.row > 1 && tile.col > 0 && tile.row < line_.shape.rows - 1 && tile.col < line_.shape.cols - 1;
        if (in_the_open) return shorter;
        for (int gone = shorter; gone != 0; gone += shorter > 0 ? -1 : 1) {
            if (!is_free(tile + ring[(from + gone) & 7])) return longer;
        }
        return shorter;
    }

    void circle(Point tile, int turn) {
        int index = ring_index(blank_ - tile);
        for (; turn > 0; --turn) slide(clockwise[index++ & 7]);
        for (; turn < 0; ++turn) slide(opposite(clockwise[--index & 7]));
    }

    void insert_pair(const LineEnd& end, Point first, Point second) {
        while (first != Point{0, fixed_} || second != Point{0, fixed_ + 1}) {
            const auto after = [&](Point tile, Move move) { return tile == blank_ + step_of(move) ? blank_ : tile; };
            const Move move = std::ranges::min(all_moves, {}, [&](Move option) {
                const Point to = blank_ + step_of(option);
                return is_free(to) ? end.moves(after(first, option), after(second, option), to) : max_cells;
            });
            first = after(first, move);
            second = after(second, move);
            slide(move);
        }
        play_planned();
    }

    bool is_free(Point point) const {
        return Region{{}, line_.shape}.contains(point) && (point.row > 0 || point.col >= fixed_);
    }
    int tile_for(int col) const { return walk_.cell(line_.on_board(Point{0, col})); }
    Point find(int tile) const { return line_.view(walk_.point(walk_.cell_with(tile))); }

    void slide(Move seen) {
        planned_.push_back(on_board_[static_cast<int>(seen)]);
        blank_ = blank_ + step_of(seen);
    }

    void play_planned() {
        walk_.slide(planned_);
        auto rest = planned_.begin();
        for (; rest != planned_.end() && !walk_.path.empty() && walk_.path.back() == opposite(*rest); ++rest)
            walk_.path.pop_back();
        walk_.path.insert(walk_.path.end(), rest, planned_.end());
        planned_.clear();
    }

    static constexpr int no_way = 8;

    Walk walk_;
    Line line_;
    std::array<Move, 4> on_board_{};
    /// For the tile at hand, and not yet made on the walk. `blank_` is where they end.
    Path planned_;
    Point blank_;
    int fixed_ = 0;  // how many of the line's tiles must stay
};

}  // namespace

Path construct_path(const Position& position) {
    if (position.shape.rows > 1 && position.shape.cols > 1)
        return Builder(position).build(disturbed_region(position, 0));
    const int gap = position.home() - position.blank;
    const Move forward = position.shape.rows == 1 ? Move::right : Move::down;
    return Path(std::abs(gap), gap > 0 ? forward : opposite(forward));
}

Path construct_line(const Position& position, const Line& line) { return Builder(position).build(line); }

}  // namespace taquin

#include "anytime/construction.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "anytime/line_end.hpp"
#include "anytime/walk.hpp"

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
    explicit Builder(const Position& position) : position_(position), cells_(position.tiles.size()) {
        for (int cell = 0; cell < position.shape.cells(); ++cell) cells_[position.tiles[cell]] = cell;
        path_.reserve(5 * static_cast<std::size_t>(manhattan_distance(position)));
    }

    Path build() && {
        const Shape shape = position_.shape;
        const Point home = point_of(shape, position_.home());
        Region region = disturbed_region(position_, 0);
        while (region.shape.cells() > 4) fill(peel_line(region, home, point_of(shape, position_.blank)));
        for (const Move move : turn_square(crop(position_, region))) extend(path_, move);
        return std::move(path_);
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
        blank_ = line.view(point_of(position_.shape, position_.blank));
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
            const Move sideways = at.col < fixed_ ? Move::right : Move::left;
            const int upward_turn = is_free(at + step_of(Move::up)) ? turn_to(at, Move::up) : no_way;
            const int sideways_turn = at.col != fixed_ ? turn_to(at, sideways) : no_way;
            // The nearer side makes a staircase, which takes three moves a step and not five.
            const bool upward = std::abs(upward_turn) <= std::abs(sideways_turn);
            circle(at, upward ? upward_turn : sideways_turn);
            at = blank_;
            slide(opposite(upward ? Move::up : sideways));
        }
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
    }

    bool is_free(Point point) const {
        return Region{{}, line_.shape}.contains(point) && (point.row > 0 || point.col >= fixed_);
    }
    int tile_for(int col) const { return cell_of(position_.shape, line_.on_board(Point{0, col})); }
    Point find(int tile) const { return line_.view(point_of(position_.shape, cells_[tile])); }

    void slide(Move seen) {
        const Move move = line_.on_board(seen);
        const int from = position_.blank;
        position_.blank += cell_of(position_.shape, step_of(move));
        std::swap(position_.tiles[from], position_.tiles[position_.blank]);
        cells_[position_.tiles[from]] = from;
        blank_ = blank_ + step_of(seen);
        extend(path_, move);
    }

    static constexpr int no_way = 8;

    Position position_;
    std::vector<int> cells_;  // by tile
    Path path_;
    Line line_;
    Point blank_;
    int fixed_ = 0;  // how many of the line's tiles must stay
};

}  // namespace

Path construct_path(const Position& position) {
    if (position.shape.rows > 1 && position.shape.cols > 1) return Builder(position).build();
    const int gap = position.home() - position.blank;
    const Move forward = position.shape.rows == 1 ? Move::right : Move::down;
    return Path(std::abs(gap), gap > 0 ? forward : opposite(forward));
}

}  // namespace taquin

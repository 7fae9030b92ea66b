#include "bounds/distance_table.hpp"

#include <algorithm>
#include <bit>
#include <vector>

#include "bounds/unsound.hpp"
#include "platform/breadth_first.hpp"
#include "platform/cpu.hpp"
#include "puzzle/permutation.hpp"

namespace taquin {

namespace {

/// Four bits a tile, in reading order and without the blank: a sideways move leaves them as they are.
struct SmallBoard {
    std::uint64_t tiles = 0;
    /// Of the order, halved: the parity that the halving loses follows from the blank's cell.
    std::uint32_t rank = 0;
    std::uint8_t blank = 0;
    std::uint8_t col = 0;
};

class SmallSpace {
public:
    SmallSpace(Shape shape, Metric metric)
        : shape_(shape), cells_(shape.cells()), long_runs_(metric == Metric::multi) {}

    SmallBoard pack(const Position& position) const {
        SmallBoard board{.blank = static_cast<std::uint8_t>(position.blank),
                         .col = static_cast<std::uint8_t>(position.blank % shape_.cols)};
        for (int cell = cells_ - 1; cell >= 0; --cell) {
            if (cell != position.blank) board.tiles = board.tiles << 4 | position.tiles[cell];
        }
        board.rank = half_rank(board.tiles);
        return board;
    }

    std::size_t index(const SmallBoard& board) const { return std::size_t{board.rank} * cells_ + board.blank; }

    /// Calls `visit(next, move, steps)` for each move until it returns true; sideways first, as they cost least.
    template <class Visit>
    bool any_move(const SmallBoard& board, Visit visit) const {
#pragma GCC unroll 4
        for (const Move move : {Move::left, Move::right, Move::up, Move::down}) {
            SmallBoard next = board;
            for (int steps = 1; (steps == 1 || long_runs_) && step(next, move); ++steps) {
                if (visit(next, move, steps)) return true;
            }
        }
        return false;
    }

private:
    std::uint32_t half_rank(std::uint64_t tiles) const {
        std::uint64_t rank = 0;
        std::uint32_t later = 0;
        for (int place = 0; place < cells_ - 1; ++place) {
            const std::uint32_t bit = 1U << (tiles >> (4 * (cells_ - 2 - place)) & 15);
            rank += factorials[place] * std::popcount(later & (bit - 1));
            later |= bit;
        }
        return rank / 2;
    }

    bool step(SmallBoard& board, Move move) const {
        if (!is_vertical(move)) {
            const int way = move == Move::left ? -1 : 1;
            if (board.col + way < 0 || board.col + way >= shape_.cols) return false;
            board.col += way;
            board.blank += way;
            return true;
        }
        const int to = board.blank + (move == Move::up ? -shape_.cols : shape_.cols);
        if (to < 0 || to >= cells_) return false;
        // The tile passes those between its cell and the blank's.
        const int passed_bits = 4 * (shape_.cols - 1);
        const std::uint64_t field = ((std::uint64_t{16} << passed_bits) - 1) << (4 * std::min<int>(to, board.blank));
        const std::uint64_t part = board.tiles & field;
        const std::uint64_t rotated =
            move == Move::up ? part >> 4 | part << passed_bits : part << 4 | part >> passed_bits;
        board.tiles ^= part ^ (rotated & field);
        board.rank = half_rank(board.tiles);
        board.blank = to;
        return true;
    }

    Shape shape_;
    int cells_;
    bool long_runs_;
};

}  // namespace

std::uint64_t DistanceTable::bytes(Shape shape) { return factorials[shape.cells()] / 2; }

std::optional<Pages> DistanceTable::build(Shape shape, int home, Metric metric, Budget& budget) {
    constexpr std::uint8_t unseen = 255;
    const SmallSpace space(shape, metric);
    Pages table(bytes(shape));
    const std::span<std::uint8_t> distances = table.as<std::uint8_t>();
    std::ranges::fill(distances, unseen);
    std::vector<SmallBoard> found{space.pack(Position::goal(shape, home))};
    distances[space.index(found[0])] = 0;
    const auto expand = [&](const SmallBoard& board, int distance) {
        space.any_move(board, [&](const SmallBoard& next, Move, int) {
            if (distances[space.index(next)] != unseen) return false;
            distances[space.index(next)] = distance;
            found.push_back(next);
            return false;
        });
    };
    const auto may_go_on = [&, reached = 0.0](std::size_t layer) mutable {
        budget.report_fraction((reached += static_cast<double>(layer)) / static_cast<double>(distances.size()));
        return !budget.exhausted();
    };
    if (!with_best_instructions([&] { return expand_by_layers(found, expand, may_go_on); })) return {};
    return table;
}

DistanceTable::DistanceTable(Shape shape, Metric metric, std::shared_ptr<const Pages> distances)
    : shape_(shape), metric_(metric), distances_(std::move(distances)) {}

int DistanceTable::distance(const Position& position) const {
    const SmallSpace space(shape_, metric_);
    return distances_->as<std::uint8_t>()[space.index(space.pack(position))];
}

Path DistanceTable::shortest_path(const Position& position) const {
    return with_best_instructions([&] {
        const SmallSpace space(shape_, metric_);
        const std::span<const std::uint8_t> distances = distances_->as<std::uint8_t>();
        SmallBoard board = space.pack(position);
        Path path;
        path.reserve(distances[space.index(board)]);
        for (int left = distances[space.index(board)]; left > 0; --left) {
            const bool nearer = space.any_move(board, [&](const SmallBoard& next, Move move, int steps) {
                if (distances[space.index(next)] != left - 1) return false;
                for (; steps > 0; --steps) path.push_back(move);
                board = next;
                return true;
            });
            if (!nearer) throw unsound_table();
        }
        return path;
    });
}

}  // namespace taquin
